// Tells the auto engine which of HashLife and StreamLife is worth trying.
#pragma once

#include "life/world.h"

namespace life::hash {

/// Whether StreamLife can run this rule.
bool has_stream_kernel(const Rule& rule);

/// Estimates the share of a world's cells that are spaceships with others nearby going the opposite
/// way. It is 0 if they are few, or StreamLife cannot run the world. It takes at most milliseconds.
double share_in_opposing_streams(const World& world);

}  // namespace life::hash
