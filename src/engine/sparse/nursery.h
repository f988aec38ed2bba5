#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/sparse/agenda.h"

namespace life::sparse {

/// The sparse engine for one small pattern after another, on the plane and with two states. It
/// keeps its memory and tables, which take longer to make than a soup takes to run.
class Nursery {
 public:
  Nursery(const Rule& rule, const Resources& resources) : field_({.rule = rule}, resources) {}

  /// Replaces all cells.
  void plant(std::span<const Cell> cells);
  /// By a multiple of `step_generations`.
  void advance(int generations);
  [[nodiscard]] std::int64_t population() const;
  /// In reading order.
  [[nodiscard]] std::vector<Cell> cells() const;

 private:
  Field field_;
  std::optional<Agenda> agenda_;
  Phase phase_ = 0;
};

}  // namespace life::sparse
