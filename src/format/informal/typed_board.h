// The "picture" format: one board, as people type, print or export it. The rows are found by
// board_text/. Here only well-known symbols count, so that other text is never taken for cells.
#pragma once

#include <string_view>

namespace life::typed_board {

/// Whether a text starts with a size, and then a row of that width.
bool states_its_size(std::string_view text);

}  // namespace life::typed_board
