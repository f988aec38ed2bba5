// Reading boards from text, step 4 of 4, last part: which of a row's slots are cells.
//
// That is certain if dead cells are visible and differ from any border. Otherwise a space may be a
// dead cell, a gap or padding, and the live symbol may be a border. So there can be several
// layouts. They are ranked by the text alone, and never by whether they make a good run of Life.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "format/board_text/rows.h"

namespace life::board_text {

/// How well a way of reading fits the text.
enum class Fit : std::uint8_t {
  best,      ///< No other way to read the text has more evidence for it.
  possible,  ///< The text allows it, but nothing speaks for it.
};

using Rows = std::span<const Row>;

/// Where a board's cells lie among the slots of its rows.
struct Columns {
  /// Copies out a row's cells, as 0 or 1. Any that were trimmed off the line are left as they are.
  void read(const Row& row, std::span<std::uint8_t> cells) const;

  /// Returns how far a row's slots lie to the right of the slots that `first` counts in.
  [[nodiscard]] std::int64_t shift_of(const Row& row) const;

  std::int64_t first = 0;  ///< The slot of the first cell.
  std::int64_t pitch = 1;  ///< The number of slots from one cell to the next.
  std::int64_t width = 0;
  /// If this is set, slots count from this column of the line, and not from each row's number.
  std::optional<std::size_t> origin{};
  bool skips_border = false;  ///< Whether a live symbol at each end is taken for a border.
  Fit fit = Fit::best;
};

/// Returns the layouts that these boards allow. `width` is their width in cells, if that is known.
/// `is_framed` says that lines of the live symbol above and below them were taken for borders.
std::vector<Columns> find_columns(const Page& page, std::span<const Rows> boards,
                                  std::optional<std::int64_t> width, bool is_framed = false);

/// Whether any board differs from the first.
bool ever_changes(std::span<const Rows> boards);
/// Whether there are enough boards, and enough change in them, for a line of live symbols that is
/// the same in every one to be taken for a border.
bool has_lively_boards(std::span<const Rows> boards);

}  // namespace life::board_text
