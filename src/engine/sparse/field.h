// The cells of the sparse engine, and the effect of the grid's edges on them.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "engine/sparse/blocks.h"
#include "engine/sparse/kernel.h"
#include "world/grid_pieces.h"

namespace life::sparse {

/// Holds the cells of a grid as tiles, and computes what a tile becomes. It is the Agenda that
/// knows which tiles need computing.
class Field {
 public:
  /// Receives a tile's place, and a Square for each bit of its cells' states.
  using TileVisit = std::function<void(Box tile, std::span<const Square> planes)>;

  /// Loads a pattern into phase 0. Throws ResourceError if it cannot fit.
  Field(const KernelRule& rule, const Grid& grid, const Pattern& pattern,
        const Resources& resources);

  [[nodiscard]] Blocks& blocks() { return blocks_; }
  [[nodiscard]] const Blocks& blocks() const { return blocks_; }
  [[nodiscard]] const RowOrder& order() const { return kernel_.order; }
  [[nodiscard]] const KernelRule& rule() const { return rule_; }
  [[nodiscard]] bool has_two_states() const { return rule_.states == 2; }
  /// Whether the first plane holds the live cells, and the others only their marks.
  [[nodiscard]] bool has_marks() const { return rule_.has_marks; }
  /// Whether the grid has edges, so that some tiles are on the rim. See `Block::rim`.
  [[nodiscard]] bool has_rim() const { return !grid_.is_plane(); }

  /// Computes the jobs' tiles of this phase. Threads may do so at once, for different jobs.
  void step(Phase phase, std::span<Job> jobs, WindowMemo& memo) const;

  /// Returns the number of cells in a block's first plane.
  [[nodiscard]] std::uint64_t population(const Block& block, Phase phase) const {
    return kernel_.count(block, phase);
  }

  /// Visits each tile that is not empty in the blocks that overlap a region, as it will be 0 to 3
  /// generations after this phase.
  void for_each_tile_after(Phase phase, int generations, Box region, const TileVisit& visit) const;
  /// Visits each tile of one block that is not empty, as it will be 0 to 3 generations after this
  /// phase.
  void for_each_tile_after(Phase phase, int generations, const Block& block,
                           const TileVisit& visit) const;

  /// Visits each box of the grid that a tile's window shows, with the offset from that box to its
  /// place in the window. There are several if the window wraps round an edge.
  void for_each_piece(Box tile, const auto& visit) const {
    const Box inside = intersection(tile, grid_.box());
    if (!inside.empty()) for_each_piece_of(grid_, window_around(inside), visit);
  }

  /// Whether a tile has no cells in this phase.
  [[nodiscard]] bool is_empty(const Block& block, Phase phase, TileId tile) const;
  /// Whether a tile is empty in both phases, and sees no cell of another block.
  [[nodiscard]] bool is_vacant(const Block& block, TileId tile) const;

 private:
  void write(const Tile& rows, std::size_t plane, Cell leaf_corner);
  [[nodiscard]] Square window(const Block& block, std::size_t plane, Phase phase,
                              TileId tile) const;
  // Computes a tile from its window, on the rim or not, and fills in a Square for each plane.
  void compute(const Block& block, Phase phase, TileId tile, int generations,
               std::span<Square> planes) const;

  Overlaps overlaps_;
  KernelRule rule_;
  Kernel kernel_;
  Grid grid_;
  Blocks blocks_;
};

}  // namespace life::sparse
