// Which two symbols are the cells.
//
// Take the cells out of a row, and what is left is the same for every row: its *shape*. So the
// symbols are the pair under which most neighbouring lines share one shape.
#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "analysis/check/lines.h"

namespace life::check {

inline constexpr Text only_in_borders = U"|│║─═";

inline bool is_one_of(Text set, char32_t c) { return set.find(c) != nowhere; }

struct Alphabet {
  char32_t mark = '#';  ///< probably the live cell
  char32_t blank = ' ';
};

struct Shape {
  bool labelled = false;
  bool labelled_left = false;
  std::size_t cells = 0;  // these two are 0 if the blank is a space
  std::size_t span = 0;
  std::u32string rest;
  auto operator<=>(const Shape&) const = default;
};

/// The line from its left border on, if it has one, as row numbers may differ in width.
Text after_indent(const Line& line, Alphabet alphabet);
Shape shape_of(const Line& line, Alphabet alphabet);

struct Match {
  Alphabet alphabet;
  Shape shape;
  std::size_t score = 0;
};

/// Its score is 0 if nothing looks like a board.
Match choose_symbols(std::span<const Line> lines, std::optional<Alphabet> given);

}  // namespace life::check
