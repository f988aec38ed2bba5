// Giving a world another rule or grid, without changing which cells are alive.
//
// Under a rule with B0, a pattern on an infinite grid holds the cells that differ from the
// background, and whether the background is alive follows from the rule, grid and generation. So
// simply assigning a new rule or grid could turn every live cell dead, and every dead cell alive.
#pragma once

#include <string>
#include <vector>

#include "life/world.h"

namespace life {

/// Sets the rule and the grid, and returns notes for the user.
///
/// If the new rule's background is alive at odd generations, and the present one is dead, the
/// generation is reset to 0. If a background that is alive at this odd generation would be lost,
/// InputError is thrown. A background that is always alive (B0 with S8) belongs to its rule, so it
/// comes and goes with that rule, and a note says so.
std::vector<std::string> change_rule_and_grid(World& world, const Rule& rule, const Grid& grid);

}  // namespace life
