#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/bit_rows.h"
#include "core/platform.h"
#include "engine/dense/kernel.h"
#include "engine/dense/layout.h"

namespace life::dense {

/// What holds at the board's edges in every generation, and not only as a round starts.
struct Boundary {
  bool sides_wrap = false;  ///< if not, dead cells lie beyond the sides
  bool dead_above = false;
  bool dead_below = false;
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
  void copy_row(std::int64_t from, std::int64_t to);
  void clear_row(std::int64_t y);
  [[nodiscard]] bool alive(Cell cell) const;
  void set_alive(Cell cell, bool alive);
  [[nodiscard]] Survey survey() const;

  /// The two halves of a round. Blocks may do either at the same time, but all must have finished
  /// one before any starts the other.
  void gather_halos(std::size_t block, std::int64_t generations);
  void step(std::size_t block, std::int64_t generations, BirthSurvival rule, int states);

 private:
  /// The first word that belongs to a band, in its row `row` (0 is its own first).
  [[nodiscard]] Word* band_row(std::int64_t band, std::int64_t row) const;
  [[nodiscard]] Word* grid_row(std::int64_t y) const;
  [[nodiscard]] std::size_t first_word(std::int64_t band) const;
  void copy(const Word* from, Word* to) const;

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
  /// For each block, its rows in order. Stepping moves rows up in memory, so this is a ring.
  std::vector<std::vector<Word*>> rings_;
};

}  // namespace life::dense
