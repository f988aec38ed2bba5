// Runs a small pattern without an engine. Making one takes far longer than a short run does, and a
// search loop makes millions of those.
#pragma once

#include <cstdint>

#include "life/world.h"

namespace life {

/// Advances a world for as long as its cells fit in 64 x 64, and returns the generations that are
/// left to run. It does nothing if those are many, or unless the world is on the plane, under a 3x3
/// rule of two states without B0.
Count advance_in_one_tile(World& world, const Count& generations);

}  // namespace life
