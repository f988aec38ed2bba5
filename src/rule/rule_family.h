// What can be told from the name of a rule that is not a table of 3x3 squares.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace life {

/// For a History or Super rule, the name of the two-state rule that it marks up: "Life".
std::optional<std::string_view> rule_under_marks(std::string_view name);

/// If the text spells a rule of a known family that cannot be run, returns words for that family,
/// such as "the triangular family".
std::optional<std::string_view> unsupported_family(std::string_view name);

/// A sentence that names the rule's family, and says that it cannot be run.
std::string why_unsupported(std::string_view name);

}  // namespace life
