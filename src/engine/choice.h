#pragma once

#include "engine/engine.h"

namespace life {

struct Choice {
  const EngineType* type = nullptr;
  Resources resources;
};

/// The engine that was asked for, or else the fastest that can run this rule on this grid.
/// Throws InputError if there is none, and MemoryLimitError if it would not fit.
Choice choose_engine(const Rule& rule, const Grid& grid, const RunOptions& options);

}  // namespace life
