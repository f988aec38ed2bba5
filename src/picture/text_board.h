// A board drawn with characters, in the conventions that assignments ask for.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "life/pattern.h"
#include "pattern/symbols.h"

namespace life {

/// Reads two different characters, the live one first. Throws InputError.
Symbols parse_symbols(std::string_view text);

struct BoardStyle {
  Symbols symbols{};
  bool spaced = false;  ///< a space between cells
  bool border = false;
  bool numbers = false;  ///< of rows on the left, and of columns above, read downward
  Cell zero{};           ///< the cell whose row and column are numbered 0
};

/// Throws InputError if a board of this size is too large to print.
void require_printable(const Bounds& view);

/// Hands over the cells of `view` line by line, each with its line break. States from 2 are drawn
/// as their digit, and from 10 as '+'.
void draw_board(const Pattern& pattern, Box view, const BoardStyle& style,
                const std::function<void(std::string_view)>& put_line);

}  // namespace life
