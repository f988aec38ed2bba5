// Reading boards from text, step 2 of 4: row and column numbers. They are known by counting up or
// down, which cells that are drawn as 0 and 1 never do.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "format/board_text/screen.h"

namespace life::board_text {

/// A line that numbers the columns.
struct ColumnNumbers {
  int first = 0;                  ///< The first number, which is 0 or 1.
  std::vector<std::size_t> ends;  ///< The column of each number's last digit.
  Text source;
};

/// The row and column numbers that a text has.
struct Numbers {
  std::optional<ColumnNumbers> columns;  ///< The longest line of them.
  bool on_left = false;                  ///< Whether rows start with their numbers.
  bool on_right = false;                 ///< Whether rows end with their numbers.
};

/// Marks the lines of column numbers, and cuts row numbers off the other lines.
Numbers take_numbers(std::vector<Line>& lines);

}  // namespace life::board_text
