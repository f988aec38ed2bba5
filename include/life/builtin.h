// Well-known patterns that need no file.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace life {

struct BuiltinPattern {
  std::string name;         ///< "gosper-gun"
  std::string description;  ///< one line
  std::string_view rle;     ///< for `parse_world`; valid for ever
};

/// In order of name.
[[nodiscard]] std::vector<BuiltinPattern> builtin_patterns();
/// Ignores case, spaces and punctuation, and also knows each pattern by its full title.
[[nodiscard]] std::optional<BuiltinPattern> find_builtin(std::string_view name);

}  // namespace life
