// Well-known patterns that need no file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace life {

/// A well-known pattern that is compiled into the library.
struct BuiltinPattern {
  std::string name;         ///< The name that users type, such as "gosper-gun".
  std::string description;  ///< A description of one line.
  std::string_view rle;     ///< The pattern's RLE, for `parse_world`. The view never expires.
  /// What it is: "still-life", "oscillator", "spaceship", "gun", "puffer", "rake", "methuselah" or
  /// "other".
  std::string kind{};
  std::optional<std::int64_t> period{};  ///< The period of the pattern, or of its engine.
};

/// Returns all built-in patterns, in order of name.
[[nodiscard]] std::vector<BuiltinPattern> builtin_patterns();
/// Returns the built-in pattern with this name or full title, ignoring case, spaces and
/// punctuation.
[[nodiscard]] std::optional<BuiltinPattern> find_builtin(std::string_view name);

}  // namespace life
