#pragma once

#include <vector>

#include "engine/engine.h"

namespace life {

struct Choice {
  [[nodiscard]] std::unique_ptr<Engine> load(const World& world) const;

  std::vector<const EngineType*> types;  ///< one, or two that race
  Resources resources;
  bool skips_repeats = false;
};

/// The engine that was asked for, or else the fast ones that can run this rule on this grid.
/// Throws InputError if there is none, and MemoryLimitError if none would fit.
Choice choose_engine(const Rule& rule, const Grid& grid, const RunOptions& options);

}  // namespace life
