// Where each cell of a finite grid lies in memory.
//
// A row is *folded*: cut into 64 or more *lanes* of neighbouring cells, one for each bit of a few
// words. Column i holds the i-th cell of every lane, so a cell's neighbours are the same bit of
// the columns on either side, and stepping shifts nothing. Only the *ghost* columns, one at each
// end, hold bits of the next lane over.
//
//     cells    a b c d e f g h        column   ghost  0  1  2  ghost
//                                     bit 0      h    a  b  c    d
//                                     bit 1      c    d  e  f    g
//                                     bit 2      f    g  h  a    -     a short lane's ghost comes
//                                     early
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

/// A length cut into parts that differ by at most 1, the longer ones first.
class Cut {
 public:
  Cut(std::int64_t length, std::int64_t parts)
      : parts_(parts),
        short_(divide_up(length, parts) - 1),
        long_parts_(length - (parts * short_)) {}

  [[nodiscard]] std::int64_t parts() const { return parts_; }
  [[nodiscard]] std::int64_t longest() const { return short_ + 1; }
  [[nodiscard]] std::int64_t shortest() const { return size(parts_ - 1); }
  [[nodiscard]] std::int64_t size(std::int64_t part) const {
    return short_ + (part < long_parts_ ? 1 : 0);
  }
  [[nodiscard]] std::int64_t start(std::int64_t part) const {
    return (part * short_) + std::min(part, long_parts_);
  }
  /// Places before the start belong to the first part, and those past the end to the last.
  [[nodiscard]] std::int64_t part_at(std::int64_t place) const {
    if (place < start(long_parts_)) return std::max<std::int64_t>(place, 0) / longest();
    return place >= start(parts_) ? parts_ - 1 : (place - long_parts_) / short_;
  }

 private:
  std::int64_t parts_;
  std::int64_t short_;
  std::int64_t long_parts_;
};

/// The order in which a block's rows are stepped; see `run_wave` in kernel.cpp.
struct Schedule {
  std::int64_t tile_rows = 1;    ///< rows that stay in the second-level cache for a whole round
  std::int64_t fused_steps = 1;  ///< generations that follow each other in the first-level cache
  bool prefetch = false;         ///< the grid is too large for the second-level cache
};

struct Layout {
  Size size;
  std::size_t vector_words = 1;
  std::size_t band_words = 1;  ///< the words of a vector that one band has
  /// Plane 0 is the live cells. With more than two states, the bits of the state follow.
  std::size_t planes = 1;
  Cut lanes{1, 1};
  Cut bands{1, 1};
  unsigned threads = 1;
  std::int64_t depth = 1;  ///< rows in a halo: the most generations in a round
  Schedule schedule{};

  [[nodiscard]] std::size_t state_planes() const { return planes == 1 ? 1 : planes - 1; }
  [[nodiscard]] std::size_t columns() const { return static_cast<std::size_t>(lanes.longest()); }
  [[nodiscard]] std::size_t plane_words() const { return (columns() + 2) * vector_words; }
  [[nodiscard]] std::size_t row_words() const { return planes * plane_words(); }
  [[nodiscard]] std::int64_t bands_per_block() const {
    return static_cast<std::int64_t>(vector_words / band_words);
  }
  [[nodiscard]] std::size_t blocks() const {
    return static_cast<std::size_t>(divide_up(bands.parts(), bands_per_block()));
  }
  /// Those that a board that trades rows steps first: its two ends, and enough for every thread.
  [[nodiscard]] std::size_t early_blocks() const {
    return std::min<std::size_t>(blocks(), std::max(threads, 2U));
  }
  /// Where in a vector a band's words begin.
  [[nodiscard]] std::size_t first_word(std::int64_t band) const {
    return (static_cast<std::size_t>(band) * band_words) & (vector_words - 1);
  }
  /// The words of a row that one band has.
  [[nodiscard]] std::size_t strand_words() const { return planes * (columns() + 2) * band_words; }
  /// Halos included.
  [[nodiscard]] std::size_t block_rows() const {
    return static_cast<std::size_t>(bands.longest() + (2 * depth));
  }
  [[nodiscard]] double bytes() const;
};

struct LayoutRequest {
  Size size;
  int states = 2;
  std::size_t vector_words = 1;
  unsigned threads = 1;  ///< at most
  std::int64_t most_depth = std::numeric_limits<std::int64_t>::max();
  bool is_traded = false;  ///< so it wants blocks to step while its outer rows travel
};

Layout plan_layout(const LayoutRequest& request);

/// Kills one band's cells in one plane of a row. `plane` is its first word of the western ghost.
void clear_band(const Layout& layout, Word* plane);

}  // namespace life::dense
