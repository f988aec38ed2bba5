// Naming the objects in a pattern that repeats as a whole. A group of cells that looks like a block
// or a glider is counted as one only if it stays so through the whole period.
#pragma once

#include "analysis/objects/ash.h"
#include "analysis/objects/trials.h"
#include "life/identify.h"

namespace life {

/// Adds an object to the identity's `objects` and `places`.
void add_object(Identity& identity, ObjectPlace place);
/// Adds the parts of the ash's objects in that way, as they are at a generation.
void add_objects(Identity& identity, const objects::Ash& ash, std::int64_t generation,
                 objects::ObjectCache& cache);

/// Adds the objects in the simulation's pattern in that way, and subtracts their cells
/// from `identity.unnamed_cells`. The simulation must be at the end of the cycle's first period,
/// under a rule of two states that has objects. It is left at some generation of the cycle.
void name_objects(Identity& identity, Simulation& simulation, const Cycle& cycle,
                  objects::ObjectCache& cache, const objects::Trials& trials);

}  // namespace life
