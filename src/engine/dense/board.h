#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/bit_rows.h"
#include "core/platform.h"
#include "core/workers.h"
#include "engine/dense/kernel.h"
#include "engine/dense/layout.h"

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

struct Survey {
  std::uint64_t population = 0;
  std::optional<Box> bounds;
};

/// A grid's cells, laid out as layout.h describes. (0,0) is the top-left cell. Rows up to a halo's
/// depth above and below exist too, as does one column beyond each side, for a Halo to fill.
class Board {
 public:
  Board(const Layout& layout, const Kernel& kernel, Boundary boundary);

  [[nodiscard]] const Layout& layout() const { return layout_; }

  void write_row(std::int64_t y, const BitRow& states);
  void read_row(std::int64_t y, BitRow& states) const;
  [[nodiscard]] bool alive(Cell cell) const;
  /// Sets a cell just beyond a side. Writing any row may undo this, so do it last.
  void write_side(Cell cell, bool alive);
  [[nodiscard]] Survey survey() const;

  /// One round, of at most `layout().depth` generations.
  void advance(std::int64_t generations, const KernelRule& rule, Workers& workers);

 private:
  /// A band's part of a row: `band_words` of every `stride` words.
  struct Strand {
    Word* first;
    std::size_t stride;
  };
  enum class End : std::uint8_t { top, bottom };

  struct Block {
    std::int64_t first_band = 0;
    std::int64_t last_band = 0;
    /// Its rows in order. Stepping moves rows up in memory, so they form a ring.
    std::vector<Word*> rows;
    /// Packed copies of its outermost rows, for its neighbours' halos. They read one set while it
    /// writes the other, so threads meet only once a round.
    std::array<std::vector<Word>, 2> borders;
  };

  void publish_borders(Block& block, std::size_t set);
  void gather_halos(std::size_t index, std::int64_t generations);
  void step(Block& block, std::int64_t generations, const KernelRule& rule);

  /// `row` counts from the band's own first.
  [[nodiscard]] Strand band_row(const Block& block, std::int64_t band, std::int64_t row) const {
    return {block.rows[static_cast<std::size_t>(layout_.depth + row)] + layout_.first_word(band),
            layout_.vector_words};
  }
  /// `row` counts inward from that end.
  [[nodiscard]] Strand border_row(Block& block, std::size_t set, End end, std::int64_t row) const;
  [[nodiscard]] Word* grid_row(std::int64_t y) const;
  void copy(Strand from, Strand to) const;

  struct BitPlace {
    Word* word;
    Word bit;
  };
  [[nodiscard]] BitPlace locate(Cell cell) const;

  Layout layout_;
  Kernel kernel_;
  Boundary boundary_;
  Seams seams_;
  platform::PageBuffer memory_;
  std::vector<Block> blocks_;
  std::size_t current_borders_ = 0;
  bool borders_are_stale_ = true;
};

}  // namespace life::dense
