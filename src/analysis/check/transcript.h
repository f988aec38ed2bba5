// Reading a transcript, step 3 of 3: where among the rows each board lies.
//
// Usually that is certain. But when dead cells are spaces, padding looks like cells and an empty
// line like a row, so there may be several readings, and the checker tries each in turn.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/check/board.h"
#include "picture/text_board.h"

namespace life::check {

/// What the user knows about the boards.
struct Hints {
  std::optional<Symbols> symbols{};
  std::optional<Size> size{};
  bool square = false;
};

struct PrintedBoard {
  Board cells;
  std::size_t line = 0;
  std::string heading;  ///< "Generation 3", if it has one
};

struct Transcript {
  std::vector<PrintedBoard> boards;  ///< two or more, of one size
  Symbols symbols;
  /// The student's numbers for the first row and column, where they were printed.
  std::optional<std::int64_t> first_row;
  std::optional<std::int64_t> first_column;
  bool size_is_guessed = false;
  std::string heading_without_board;  ///< the next board's, if it stands at the end
  bool ends_in_crash = false;

  [[nodiscard]] Size size() const { return boards.front().cells.size(); }
};

/// Offers readings, the likeliest first, until `accept` returns true. There is at least one, or
/// else it throws InputError to say why the boards cannot be told.
void read_transcript(std::string_view bytes, const Hints& hints,
                     const std::function<bool(Transcript)>& accept);

}  // namespace life::check
