// Describes where each cell of a finite grid lies in the dense engine's memory.
//
// A row is *folded*: cut into 64 or more *lanes* of neighbouring cells, one for each bit of a few
// words. Column i holds the i-th cell of every lane, so a cell's neighbours are the same bit of
// the columns on either side, and stepping shifts nothing. Only the *ghost* columns, one at each
// end, hold bits of the next lane over.
//
//     cells    a b c d e f g h        column   ghost  0  1  2  ghost
//                                     bit 0      h    a  b  c    d
//                                     bit 1      c    d  e  f    g
//                                     bit 2      f    g  h  a    -
//
// The last lane there is short, so its eastern ghost comes one column early.
//
// If the lanes do not fill a vector, the rest of it holds the same row of other *bands*, which cut
// the grid from top to bottom. The bands that share vectors are a *block*: one thread's unit of
// work. Each band has a *halo* above and below, with copies of its neighbours' rows.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "base/bits.h"
#include "life/geometry.h"

namespace life::dense {

/// A length that is cut into parts whose sizes differ by at most 1, the longer ones first.
class Cut {
 public:
  Cut(std::int64_t length, std::int64_t parts)
      : parts_(parts),
        short_(divide_up(length, parts) - 1),
        long_parts_(length - (parts * short_)) {}

  /// Returns the number of parts.
  [[nodiscard]] std::int64_t parts() const { return parts_; }
  /// Returns the length of the longest part.
  [[nodiscard]] std::int64_t longest() const { return short_ + 1; }
  /// Returns the length of the shortest part.
  [[nodiscard]] std::int64_t shortest() const { return size(parts_ - 1); }
  /// Returns the length of a part.
  [[nodiscard]] std::int64_t size(std::int64_t part) const {
    return short_ + (part < long_parts_ ? 1 : 0);
  }
  /// Returns the place at which a part begins.
  [[nodiscard]] std::int64_t start(std::int64_t part) const {
    return (part * short_) + std::min(part, long_parts_);
  }
  /// Returns the part that holds a place. Places before the start belong to the first part, and
  /// those past the end to the last.
  [[nodiscard]] std::int64_t part_at(std::int64_t place) const {
    if (place < start(long_parts_)) return std::max<std::int64_t>(place, 0) / longest();
    return place >= start(parts_) ? parts_ - 1 : (place - long_parts_) / short_;
  }

 private:
  std::int64_t parts_;
  std::int64_t short_;
  std::int64_t long_parts_;
};

/// The order in which a block's rows are stepped. See `run_wave` in kernel.cpp.
struct Schedule {
  /// The rows by which each generation follows the one before. Two would do, but then a row would
  /// wait for the ghost columns of the row that was computed just before it.
  static constexpr std::int64_t lag = 3;

  /// The number of rows that stay in the second-level cache for a whole round.
  std::int64_t tile_rows = 1;
  /// The number of generations that follow each other in the first-level cache.
  std::int64_t fused_steps = 1;
  /// Whether to prefetch, because the grid is too large for the second-level cache.
  bool prefetch = false;
};

/// The arrangement of one grid in memory, and the division of its work among threads.
struct Layout {
  Size size;
  std::size_t vector_words = 1;
  std::size_t band_words = 1;  ///< The number of words that each band has in a vector.
  /// The number of bit planes in a row. Plane 0 is the live cells. With more than two states, a
  /// plane for each bit of the state follows, except that History's live cells are its lowest bit.
  std::size_t planes = 1;
  bool has_marks = false;  ///< Whether the states are those of a History rule.
  Cut lanes{1, 1};         ///< How the width is cut into lanes.
  Cut bands{1, 1};         ///< How the height is cut into bands.
  unsigned threads = 1;
  std::int64_t depth = 1;  ///< The rows in a halo, and so the most generations in a round.
  Schedule schedule{};

  /// Returns the number of bits in a cell's state.
  [[nodiscard]] std::size_t state_planes() const {
    return planes == 1 || has_marks ? planes : planes - 1;
  }
  /// Returns the number of columns in a folded row, without the two ghosts.
  [[nodiscard]] std::size_t columns() const { return static_cast<std::size_t>(lanes.longest()); }
  /// Returns the number of words in one bit plane of a folded row, ghosts included.
  [[nodiscard]] std::size_t plane_words() const { return (columns() + 2) * vector_words; }
  /// Returns the number of words in a folded row, with all its planes.
  [[nodiscard]] std::size_t row_words() const { return planes * plane_words(); }
  /// Returns how many bands lie side by side in one vector, and so are stepped together.
  [[nodiscard]] std::int64_t bands_per_block() const {
    return static_cast<std::int64_t>(vector_words / band_words);
  }
  /// Returns the number of blocks that hold all the bands.
  [[nodiscard]] std::size_t blocks() const {
    return static_cast<std::size_t>(divide_up(bands.parts(), bands_per_block()));
  }
  /// Returns how many blocks are stepped before the outer rows are sent, in a cluster: the two
  /// ends, and enough others to occupy every thread.
  [[nodiscard]] std::size_t early_blocks() const {
    return std::min<std::size_t>(blocks(), std::max(threads, 2U));
  }
  /// Returns the index in a vector of a band's first word.
  [[nodiscard]] std::size_t first_word(std::int64_t band) const {
    return (static_cast<std::size_t>(band) * band_words) & (vector_words - 1);
  }
  /// Returns the number of words that one band has in a row.
  [[nodiscard]] std::size_t strand_words() const { return planes * (columns() + 2) * band_words; }
  /// Returns the number of rows in a block, with its halos.
  [[nodiscard]] std::size_t block_rows() const {
    return static_cast<std::size_t>(bands.longest() + (2 * depth));
  }
  /// Returns the memory that a board with this layout takes.
  [[nodiscard]] double bytes() const;
};

/// What `plan_layout` must know about a grid and the machine.
struct LayoutRequest {
  Size size;
  int states = 2;
  bool has_marks = false;  ///< Whether the states are those of a History rule.
  std::size_t vector_words = 1;
  unsigned threads = 1;  ///< The most threads to use.
  /// The greatest depth of halo that the grid's edges allow.
  std::int64_t max_depth = std::numeric_limits<std::int64_t>::max();
  /// Whether rows are sent to other processes, so inner blocks are wanted to step meanwhile.
  bool is_traded = false;
};

/// Returns the layout that should be fastest, given the sizes of this machine's caches.
Layout plan_layout(const LayoutRequest& request);

/// Kills one band's cells in one plane of a row. `plane` points to that band's first word of the
/// western ghost column.
void clear_band(const Layout& layout, Word* plane);

}  // namespace life::dense
