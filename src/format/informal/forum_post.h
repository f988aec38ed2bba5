// Patterns as forums, chats and mail carry them: between code marks, quoted, or amid prose.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace life {

/// What is between the marks, if the text is one block of code. Otherwise the text.
std::string_view without_fence(std::string_view text);

/// A post's first block of code, or all from an RLE header before it. Lines keep their numbers.
std::optional<std::string> pattern_in_post(std::string_view post);

}  // namespace life
