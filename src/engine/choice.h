// Choosing the engines for a run, and filling in the defaults of its options.
#pragma once

#include <span>
#include <vector>

#include "engine/registry.h"

namespace life {

/// The engines and the resources that a run will use.
struct EngineChoice {
  /// Makes the engine for a world that has the rule and grid for which the choice was made. Throws
  /// InputError if its cells lie too far out, and ResourceError if they cannot fit.
  [[nodiscard]] std::unique_ptr<Engine> load(const World& world) const;

  std::vector<const EngineType*> types;  ///< At least one engine. If there are more, they race.
  Resources resources;
  bool skips_periods = false;  ///< Whether to look for a period, and then skip multiples of it.
};

/// Chooses the engine that the options ask for, or for `automatic` every engine in the registry
/// that supports this rule on this grid. Throws InputError if there is none, and MemoryLimitError
/// if none would fit.
EngineChoice choose_engine(const Rule& rule, const Grid& grid, const RunOptions& options,
                           std::span<const EngineType* const> registry = engine_types);

}  // namespace life
