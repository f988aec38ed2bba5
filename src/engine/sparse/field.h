// The cells of the sparse engine, and the effect of the grid's edges on them.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "engine/sparse/blocks.h"
#include "engine/sparse/kernel.h"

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
  [[nodiscard]] bool has_two_states() const { return rule_.states == 2; }
  /// Whether the grid has edges, so that some tiles are on the rim. See `Block::rim`.
  [[nodiscard]] bool has_rim() const { return !grid_.is_plane(); }

  /// Computes the jobs' tiles of this phase. Threads may do so at once, for different jobs.
  void step(Phase phase, std::span<Job> jobs) const;

  /// Returns the number of live cells in a block. This works only for a rule with two states.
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
    const Box box = grid_.box();
    const Box inside = intersection(tile, box);
    if (inside.empty()) return;
    const Box seen = window_around(inside);
    if (grid_.edges() != Edges::wrap) {
      visit(intersection(seen, box), Offset{});
      return;
    }
    for (std::int64_t y = seen.y; y < seen.bottom();) {
      const std::int64_t from_y = box.y + floor_mod(y - box.y, box.height);
      const std::int64_t height = std::min(seen.bottom() - y, box.bottom() - from_y);
      for (std::int64_t x = seen.x; x < seen.right();) {
        const std::int64_t from_x = box.x + floor_mod(x - box.x, box.width);
        const std::int64_t width = std::min(seen.right() - x, box.right() - from_x);
        visit(Box{from_x, from_y, width, height}, Offset{x - from_x, y - from_y});
        x += width;
      }
      y += height;
    }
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
