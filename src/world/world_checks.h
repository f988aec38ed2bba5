// Checking that a world's cells agree with its rule and its grid.
#pragma once

#include "life/world.h"

namespace life {

/// Throws InputError if a cell is outside the grid, or in a state that the rule lacks.
void require_consistent(const World& world);

}  // namespace life
