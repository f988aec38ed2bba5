// Reading a transcript, step 1 of 3: its lines as a terminal would show them, with row and column
// numbers told apart from the rest. Nothing here depends on which symbols are the cells.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace life::check {

using Text = std::u32string_view;
inline constexpr std::size_t nowhere = Text::npos;
inline constexpr std::size_t longest_typed_pair = 7;  // "100 100"

struct Line {
  enum class Kind : std::uint8_t {
    other,  ///< perhaps a row
    words,  ///< a prompt or a heading, or the place where the screen was cleared
    ruler,  ///< column numbers
  };

  std::u32string text;  ///< a character for each column; without the row number
  std::size_t number = 0;
  Kind kind = Kind::other;
  std::optional<std::int64_t> label{};  ///< the row number printed beside it
  std::size_t indent = 0;               ///< the columns that were cut off with that
};

struct Ruler {
  std::int64_t first = 0;
  /// Where each number ends on its line.
  std::vector<std::size_t> columns;
};

struct Lines {
  std::vector<Line> all;
  std::optional<Ruler> ruler;  ///< the commonest
};

Lines split_lines(std::string_view text);

/// Every line is searched for several characters, and counting is the search that vectorises.
inline std::size_t count(std::u32string_view text, char32_t wanted) {
  std::uint32_t found = 0;
  for (const char32_t c : text) found += c == wanted ? 1 : 0;
  return found;
}

/// The value that occurs most often, and of those the first. There must be one.
template <class Value>
Value commonest(const std::vector<Value>& values) {
  std::map<Value, std::size_t> counts;
  for (const Value& value : values) ++counts[value];
  return *std::ranges::max_element(values, {}, [&](const Value& value) { return counts[value]; });
}

}  // namespace life::check
