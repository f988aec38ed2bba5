#pragma once

#include <cstdint>
#include <optional>

#include "engine/dense/folded_board.h"
#include "engine/dense/halo.h"
#include "system/workers.h"

namespace life::dense {

/// A board in its place, and all that steps it: a whole grid, or one process's rows of it.
class Slab {
 public:
  /// It starts empty. `box` has the layout's size, and the halo must outlive the slab.
  Slab(const KernelRule& rule, Box box, const Layout& layout, Simd simd, Halo& halo);

  [[nodiscard]] Box box() const { return box_; }
  [[nodiscard]] const Layout& layout() const { return board_.layout(); }

  /// These two are for before the first step. Rows count from the slab's top.
  void write_row(std::int64_t y, const BitRow& states) { board_.write_row(y, states); }
  void write(const Pattern& cells);

  void advance(std::int64_t generations);

  void read_row(std::int64_t y, BitRow& states) const { board_.read_row(y, states); }
  [[nodiscard]] Pattern snapshot(Box region) const;
  [[nodiscard]] const Survey& survey() const;

 private:
  KernelRule rule_;
  Box box_;
  Halo& halo_;
  FoldedBoard board_;
  Workers workers_;
  mutable std::optional<Survey> survey_;  // one pass gives both the population and the bounds
};

}  // namespace life::dense
