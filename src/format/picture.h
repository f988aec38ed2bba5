// Boards as people type, print or export them, which are only read: a row of symbols on each line,
// close together, spaced, or in the fields of a spreadsheet; perhaps under a title, within a
// border, or with row and column numbers. Only known symbols count, and only one for each state, so
// other text is never taken for cells.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "life/geometry.h"

namespace life::typed_board {

using Text = std::string_view;
inline constexpr auto npos = Text::npos;

struct Symbol {
  Text text;  ///< empty if none is known here
  bool is_alive = false;
};

/// The one that a text starts with.
Symbol symbol_at(Text rest);
/// Drops these characters from both ends.
Text without(Text text, Text ends);

/// The lines that hold rows, and what is above and below them.
struct Outline {
  explicit Outline(Text text);

  std::vector<Text> titles;
  std::vector<Text> rows;
  Text size_line;  ///< The last line that gives a width or a height, if there is one.
  /// The size that is stated above the rows, if the first row has that width.
  std::optional<Size> size;
  /// Whatever follows the last row of a board of that size.
  Text remarks;
  Text ruler;  ///< The line of column numbers, if there is one.
  bool has_border = false;
  bool has_corner = false;  ///< the ruler leaves room for row numbers
};

/// Whether the start of a text is such a board, rather than a list of pairs or anything else.
bool is_board(Text text);
/// Whether a text starts with a size, and then a row of that width.
bool states_its_size(Text text);

}  // namespace life::typed_board
