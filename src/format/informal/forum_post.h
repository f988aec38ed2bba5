// Finding a pattern in a forum post, a chat or a mail, where it may be quoted, surrounded by prose,
// or fenced as code by ``` or [code].
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace life {

/// Returns what is inside the fence if the whole text is one fenced block, and otherwise the text.
std::string_view without_fence(std::string_view text);

/// Returns a post's first fenced block, or everything from an RLE header on if that comes earlier.
/// Blank lines replace what came before, so that errors have the post's own line numbers.
std::optional<std::string> pattern_in_post(std::string_view post);

}  // namespace life
