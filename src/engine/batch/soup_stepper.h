// Steps one soup after another for a census. A *soup* is a small random pattern.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/sparse/agenda.h"

namespace life::sparse {

/// The sparse engine, for one small pattern after another, on the plane and with two states. It
/// keeps its memory and tables, which take longer to make than a soup takes to run.
class SoupStepper {
 public:
  /// What `survey` finds out about the cells.
  struct Summary {
    std::int64_t population = 0;
    Box extent;  ///< A box that holds every cell, though not tightly.
    /// The blocks that still change but have few cells, such as a lone glider.
    std::vector<Box> strays;
  };

  SoupStepper(const MooreRule& rule, const Resources& resources)
      : field_(KernelRule(rule), Grid(), Pattern(), resources), agenda_(field_) {}

  /// Removes all the cells.
  void clear();
  /// Kills those of these cells that live, and brings the others to life.
  void flip(std::span<const Cell> cells);
  /// Advances by a number of generations, which must be a multiple of `step_generations`.
  void advance(int generations);

  /// Counts and locates the cells. The result lasts until the next call.
  const Summary& survey();
  /// Returns all the live cells, in reading order.
  [[nodiscard]] std::vector<Cell> cells() const;
  /// Returns the live cells within a small region, in reading order.
  [[nodiscard]] std::vector<Cell> cells(Box region) const;

 private:
  void list(const Block& block, TileId tile, Box region, std::vector<Cell>& cells) const;

  Field field_;
  Agenda agenda_;
  Summary survey_;
};

}  // namespace life::sparse
