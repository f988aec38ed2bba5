// Reading boards from text, step 2 of 4: row and column numbers. They are known by counting up or
// down, which cells that are drawn as 0 and 1 never do.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "format/board_text/screen.h"

namespace life::board_text {

struct ColumnNumbers {
  int first = 0;
  std::vector<std::size_t> ends;  ///< The column of each number's last digit.
  Text source;
};

struct Numbers {
  std::optional<ColumnNumbers> columns;  ///< The longest line of them.
  bool on_left = false;
  bool on_right = false;
};

/// Marks the lines of column numbers, and cuts row numbers off the other lines.
Numbers take_numbers(std::vector<Line>& lines);

}  // namespace life::board_text
