// The one reader of boards in text, for typed boards and for what students' programs print.
//
// It works in four steps: screen.h shows the text as a terminal would, numbers.h sets row and
// column numbers apart, rows.h finds the symbols and the rows, and then blocks.h and columns.h find
// the boards. This file puts together every *reading* of several boards that the text allows.
//
// A line that could be a row is a row, unless there is evidence that it is a border: the boards'
// known size, or its being a line of live symbols on both sides of boards that otherwise change.
#pragma once

#include <optional>
#include <vector>

#include "format/board_text/blocks.h"
#include "format/board_text/columns.h"
#include "life/geometry.h"

namespace life::board_text {

/// What is known of the boards' size.
struct SizeHint {
  std::optional<Size> size{};
  bool is_square = false;
  /// Whether the user gave the size for this text, so that it also settles what is a border.
  bool is_stated = false;
};

/// One way to divide a text into boards, rows and cells.
struct Reading {
  std::vector<Rows> boards;  ///< These are views of the blocks.
  Size size;                 ///< The size of most of the boards.
  Columns columns;
  /// The lines that could be rows, but are taken for borders.
  std::vector<const Line*> borders{};
  Fit fit = Fit::best;
  /// Whether the last board lacks only rows that cannot be seen, such as empty lines.
  bool may_end_short = false;
  /// Whether the border is a line of dead cells on one side, which may well be one row too many.
  bool may_have_extra_row = false;

  /// Whether a board has the usual number of rows, and each row the usual number of cells.
  [[nodiscard]] bool is_whole(std::size_t board) const;
};

/// Returns the readings that agree with the hint, the best first.
std::vector<Reading> find_readings(const Page& page, const std::vector<Block>& blocks,
                                   const SizeHint& hint);

}  // namespace life::board_text
