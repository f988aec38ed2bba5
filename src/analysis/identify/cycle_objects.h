// Naming the objects in a pattern that repeats as a whole. A group of cells that looks like a block
// or a glider is counted as one only if it stays so through the whole period.
#pragma once

#include "analysis/objects/object_cache.h"
#include "life/identify.h"

namespace life {

/// Adds the objects in the simulation's pattern to `identity.objects`, and subtracts their cells
/// from `identity.unnamed_cells`. The simulation must be within the cycle, under a rule that has
/// objects. It is left at some generation of the cycle, or of one of the pattern's parts.
void name_objects(Identity& identity, Simulation& simulation, const Cycle& cycle,
                  objects::ObjectCache& cache, const Watch& watch);

}  // namespace life
