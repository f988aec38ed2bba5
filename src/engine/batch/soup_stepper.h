#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/sparse/agenda.h"

namespace life::sparse {

/// The sparse engine for one small pattern after another, on the plane and with two states. It
/// keeps its memory and tables, which take longer to make than a soup takes to run.
class SoupStepper {
 public:
  struct Summary {
    std::int64_t population = 0;
    Box extent;               ///< holds every cell
    std::vector<Box> strays;  ///< areas that are awake, though they have only a few cells
  };

  using Survey = Summary;  // OLD NAME, to be deleted: use Summary.

  SoupStepper(const MooreRule& rule, const Resources& resources)
      : field_(KernelRule(rule), Grid(), Pattern(), resources), agenda_(field_) {}
  // OLD SIGNATURE, to be deleted: pass a MooreRule.
  SoupStepper(const Rule& rule, const Resources& resources)
      : SoupStepper(require_moore(rule), resources) {}

  void clear();
  /// Kills those that live, and brings the others to life.
  void flip(std::span<const Cell> cells);
  /// By a multiple of `step_generations`.
  void advance(int generations);

  const Summary& survey();
  /// In reading order.
  [[nodiscard]] std::vector<Cell> cells() const;
  /// The same, within a small region.
  [[nodiscard]] std::vector<Cell> cells(Box region) const;

 private:
  void list(const Block& block, TileId tile, Box region, std::vector<Cell>& cells) const;

  Field field_;
  Agenda agenda_;
  Summary survey_;
};

}  // namespace life::sparse
