// Tells the auto engine which of HashLife and StreamLife is worth trying.
#pragma once

#include "life/world.h"

namespace life::hash {

/// Whether StreamLife can run this rule.
bool has_stream_kernel(const Rule& rule);

/// Whether StreamLife can run a world, and a good share of its cells are spaceships that have
/// others nearby going the opposite way. It looks at a fixed number of samples, so it is quick.
bool has_opposing_streams(const World& world);

}  // namespace life::hash
