// The cells just beyond the edges of a dense board, which its outermost cells see.
#pragma once

#include <cstdint>
#include <memory>

#include "base/non_copyable.h"
#include "engine/dense/folded_board.h"
#include "life/grid.h"

namespace life::dense {

/// The source of the cells beyond a board's edges.
class Halo : public Interface {
 public:
  /// Returns what lies beyond each edge.
  [[nodiscard]] virtual Boundary boundary() const = 0;
  /// Whether copies of the rows beyond the edge, stepped here, stay right for many generations.
  /// If not, the halo is one cell deep and is filled for every generation.
  [[nodiscard]] virtual bool may_be_deep() const = 0;
  /// Writes the parts of the boundary that are `supplied`, for a round of `depth` generations.
  virtual void fill(FoldedBoard& board, std::int64_t depth) = 0;

  /// Whether the board is one part of a larger grid, and exchanges rows with the other parts.
  [[nodiscard]] virtual bool is_traded() const { return false; }
  /// Sends the board's outer rows to the other parts. If `is_traded`, this is called in each round,
  /// as soon as those rows are ready for the next.
  virtual void send(const FoldedBoard& /*board*/) {}
};

/// Returns the halo for a board that holds the whole of a finite grid.
std::unique_ptr<Halo> halo_for(const Grid& grid);

}  // namespace life::dense
