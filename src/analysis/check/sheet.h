// Reading a transcript, step 2 of 3: which symbols are the cells, and which lines are rows.
//
// Take the cells out of a row, and what is left is the same for every row: its *shape*. So the
// symbols are the pair under which most neighbouring lines share one shape, and those lines are
// the rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/check/lines.h"

namespace life::check {

struct Alphabet {
  char32_t mark = '#';  ///< probably the live cell
  char32_t blank = ' ';
};

struct Row {
  /// 1 for the mark. If the blank is a space, there is an entry for each character after the left
  /// border, and some may be padding; otherwise there is one for each cell.
  std::vector<std::uint8_t> marks;
  const Line* line = nullptr;
  std::size_t first_column = 0;  ///< where `marks` starts on its line
};

/// Rows that follow each other: usually one board.
using Block = std::vector<Row>;

struct Sheet {
  Alphabet alphabet;
  std::vector<Block> blocks;
  bool left_is_known = true;   ///< `marks` starts at a border, or at the first cell
  bool right_is_known = true;  ///< its end has not been trimmed away
  /// Rows of blanks look like the lines that are put between boards.
  bool blank_rows_are_unsure = false;
  /// The first line of what looks like a board, but not like the others.
  std::optional<std::size_t> odd_board;
};

/// The sheet refers to the lines. It has no blocks if nothing looks like a board.
Sheet find_rows(const Lines& lines, std::optional<Alphabet> given);

}  // namespace life::check
