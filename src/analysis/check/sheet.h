// Reading a transcript, step 2 of 3: its rows, which are the lines of the shape that symbols.h
// finds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/check/symbols.h"

namespace life::check {

struct Row {
  /// 1 for the mark: an entry for each cell or, among spaces, each character between the borders.
  std::vector<std::uint8_t> marks;
  const Line* line = nullptr;
  std::size_t first_column = 0;  ///< where `marks` starts on its line
};

/// Rows that follow each other: usually one board.
using Block = std::vector<Row>;

struct Sheet {
  Alphabet alphabet;
  std::vector<Block> blocks;
  bool has_padding = false;    ///< `marks` has an entry for each character, and not each cell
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
