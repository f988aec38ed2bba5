// Checking that a world's cells, rule and grid go together.
#pragma once

#include "life/world.h"

namespace life {

/// Throws InputError if a cell is outside the grid, or in a state that the rule lacks.
void require_consistent(const World& world);

/// Throws InputError if no engine could ever run this rule on this grid.
void require_runnable(const Rule& rule, const Grid& grid);

/// Whether the world steps in one way from even generations, and in another from odd ones. That is
/// so if its rule alternates, or its background blinks.
bool alternates(const World& world);

}  // namespace life
