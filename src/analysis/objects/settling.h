// Finds the first generation of a run at which it consists of the objects that it ends as.
#pragma once

#include <cstdint>

#include "analysis/objects/ash.h"
#include "analysis/objects/collection.h"

namespace life::objects {

/// A run from `start` that has reached its objects after `age` generations, and that is known not
/// to have done so before `earliest`.
struct SettledRun {
  const World& start;
  std::int64_t age = 0;
  std::int64_t earliest = 0;
};

/// Returns the generations that the run takes to settle. It uses `simulation`, and leaves that at
/// any generation of the run.
std::int64_t settling_time(const SettledRun& run, const Ash& ash, Simulation& simulation,
                           const Trials& trials);
std::int64_t settling_time(const SettledRun& run, const Collection& collection,
                           const CollectionFinder& finder, Simulation& simulation,
                           const Trials& trials);

/// Returns the population of the ash at a generation, which may be negative.
std::int64_t population_of(const Ash& ash, std::int64_t generation);

}  // namespace life::objects
