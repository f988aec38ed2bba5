// Steps one soup after another for a census. A *soup* is a small random pattern.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/sparse/agenda.h"

namespace life::sparse {

/// The sparse engine, for one small pattern after another, on the plane and with two states. It
/// keeps its memory and tables, which take longer to make than a soup takes to run.
class SoupStepper {
 public:
  /// The cells of a tile, with a word for each row.
  using Rows = std::array<Word, tile_side>;

  /// What `survey` finds out about the cells.
  struct Summary {
    std::int64_t population = 0;
    Box extent;  ///< A box that holds every cell, though not tightly.
    /// The blocks that still change but have few cells, such as a lone glider.
    std::vector<Box> strays;
  };

  SoupStepper(const MooreRule& rule, const Resources& resources)
      : field_(KernelRule(rule), Grid(), Pattern(), resources), agenda_(field_, resources) {}

  /// Removes all the cells.
  void clear();
  /// Kills those of these cells that live, and brings the others to life. They must lie in a small
  /// box.
  void flip(std::span<const Cell> cells, Box box);
  /// Advances by a number of generations, which must be a multiple of two steps, so
  /// that the tiles end in line with their blocks.
  void advance(int generations);

  /// Counts and locates the cells. The result lasts until the next call.
  const Summary& survey();
  /// Returns the number of live cells within a small region.
  [[nodiscard]] std::int64_t population(Box region) const;
  /// Visits each tile that has cells in the blocks whose corners are within a region. It passes
  /// the tile's corner and its Rows.
  void for_each_tile_within(Box region, const auto& visit) const {
    for (const Block* block : field_.blocks().numbered()) {
      if (block == nullptr || !region.contains(block->corner)) continue;
      for_each_tile(block->touched, [&](TileId tile) {
        const Square& square = block->cells(agenda_.phase(), tile);
        const Box place = tile_box(block->corner, agenda_.phase(), tile);
        if (!square.empty()) visit(place.corner(), rows_of(square, place.y));
      });
    }
  }

 private:
  static constexpr std::int64_t unknown = -1;

  /// Notes that the blocks that are awake must be counted again. The others repeat every two steps.
  void forget_populations();
  [[nodiscard]] Rows rows_of(const Square& square, std::int64_t top) const;

  Field field_;
  Agenda agenda_;
  Summary survey_;
  std::vector<std::int64_t> populations_;  // These are indexed by `Block::number`.
};

}  // namespace life::sparse
