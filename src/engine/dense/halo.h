#pragma once

#include <cstdint>
#include <memory>

#include "engine/dense/folded_board.h"
#include "life/grid.h"

namespace life::dense {

/// The source of what lies beyond a board's edges.
class Halo {
 public:
  Halo() = default;
  Halo(const Halo&) = delete;
  Halo& operator=(const Halo&) = delete;
  Halo(Halo&&) = delete;
  Halo& operator=(Halo&&) = delete;
  virtual ~Halo() = default;

  [[nodiscard]] virtual Boundary boundary() const = 0;
  /// Whether copies of the rows beyond the edge, stepped here, stay right for many generations.
  /// If not, the halo is one cell deep and is filled for every generation.
  [[nodiscard]] virtual bool may_be_deep() const = 0;
  /// Writes the parts of the boundary that are `supplied`, for a round of `depth` generations.
  virtual void fill(FoldedBoard& board, std::int64_t depth) = 0;

  /// Whether the board is one part of a larger grid, and trades rows with the others. If so, `send`
  /// is called in each round, as soon as the board's outer rows are ready for the next.
  [[nodiscard]] virtual bool is_traded() const { return false; }
  virtual void send(const FoldedBoard& /*board*/) {}
};

std::unique_ptr<Halo> halo_for(const Grid& grid);

}  // namespace life::dense
