// Printing a rectangle of cells as text, in the styles that programming assignments ask for.
#pragma once

#include <functional>
#include <string_view>

#include "life/pattern.h"
#include "pattern/symbols.h"

namespace life {

/// Reads two different characters, the live one first. Throws InputError for any other text.
Symbols parse_symbols(std::string_view text);

/// How a board is printed.
struct BoardStyle {
  Symbols symbols{};
  bool spaced = false;  ///< Whether there is a space between cells.
  bool border = false;  ///< Whether a frame is drawn around the cells.
  /// Whether rows are numbered on the left, and columns above with their digits reading downward.
  bool numbers = false;
  Cell zero{};  ///< The cell whose row and column are numbered 0.
};

/// Throws InputError if a board of this size is too large to print.
void require_printable(const Bounds& view);

/// Calls `put_line` for each line of the board that shows `view`, with its line break. States 2 to
/// 9 are drawn as their digit, and higher states as '+'.
void draw_board(const Pattern& pattern, Box view, const BoardStyle& style,
                const std::function<void(std::string_view)>& put_line);

}  // namespace life
