#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/dense/kernel.h"
#include "engine/dense/layout.h"
#include "engine/survey.h"
#include "pattern/bit_rows.h"
#include "system/memory.h"
#include "system/workers.h"

namespace life::dense {

/// What lies beyond an edge of the board.
enum class Beyond : std::uint8_t {
  dead_cells,
  opposite_edge,
  supplied,  ///< whatever is written there before each round
};

struct Boundary {
  Beyond sides;  ///< if supplied, that lasts for only one generation
  Beyond above;
  Beyond below;
};

using life::Survey;

/// A grid's cells, laid out as layout.h describes. (0,0) is the top-left cell. Rows up to a halo's
/// depth above and below exist too, as does one column beyond each side, for a Halo to fill.
class FoldedBoard {
 public:
  FoldedBoard(const Layout& layout, const Kernel& kernel, Boundary boundary);

  [[nodiscard]] const Layout& layout() const { return layout_; }

  void write_row(std::int64_t y, const BitRow& states);
  void read_row(std::int64_t y, BitRow& states) const;
  [[nodiscard]] bool alive(Cell cell) const;
  /// Sets a cell just beyond a side. Writing any row may undo this, so do it last.
  void write_side(Cell cell, bool alive);
  [[nodiscard]] Survey survey() const;

  /// One round, of at most `layout().depth` generations. With `ends_are_stepped`, the first and the
  /// last block go first, and it is called before the others are done.
  void advance(std::int64_t generations, const KernelRule& rule, Workers& workers,
               const std::function<void()>& ends_are_stepped = {});

  enum class End : std::uint8_t { top, bottom };
  /// Needed after rows are written, for `outer_rows` to have them.
  void refresh_borders();
  /// A halo's depth of them, packed. They stay as they are until the round after next begins.
  [[nodiscard]] std::span<const Word> outer_rows(End end) const;
  /// Puts the facing outer rows of a board with the same width, depth and vectors beyond one end.
  void supply(End end, std::span<const Word> outer_rows, std::int64_t generations);

 private:
  /// A band's part of a row: `band_words` of every `stride` words.
  struct Strand {
    Word* first;
    std::size_t stride;
  };

  struct BandBlock {
    std::int64_t first_band = 0;
    std::int64_t last_band = 0;
    /// Its rows in order. Stepping moves rows up in memory, so they form a ring.
    std::vector<Word*> rows;
    /// Packed copies of its outermost rows, for its neighbours' halos. They read one set while it
    /// writes the other, so threads meet only once a round.
    std::array<std::vector<Word>, 2> borders;
  };

  void publish_borders(BandBlock& block, std::size_t set);
  void gather_halos(std::size_t index, std::size_t set, std::int64_t generations);
  void step(BandBlock& block, std::int64_t generations, const KernelRule& rule);

  /// `row` counts from the band's own first.
  [[nodiscard]] Strand band_row(const BandBlock& block, std::int64_t band, std::int64_t row) const {
    return {block.rows[static_cast<std::size_t>(layout_.depth + row)] + layout_.first_word(band),
            layout_.vector_words};
  }
  /// `row` counts inward from that end.
  [[nodiscard]] Strand border_row(BandBlock& block, std::size_t set, End end,
                                  std::int64_t row) const;
  [[nodiscard]] Word* grid_row(std::int64_t y) const;
  void copy(Strand from, Strand to) const { copy(from.first, from.stride, to); }
  void copy(const Word* from, std::size_t stride, Strand to) const;

  struct BitPlace {
    Word* word;
    Word bit;
  };
  [[nodiscard]] BitPlace locate(Cell cell) const;

  Layout layout_;
  Kernel kernel_;
  Boundary boundary_;
  GhostMasks ghost_masks_;
  platform::PageBuffer memory_;
  std::vector<BandBlock> blocks_;
  std::size_t current_borders_ = 0;
  bool borders_are_stale_ = true;
};

using Board = FoldedBoard;  // OLD NAME, to be deleted.

}  // namespace life::dense
