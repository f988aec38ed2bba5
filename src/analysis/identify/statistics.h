// Measures a pattern that repeats, by looking at every cell in each generation of its period.
#pragma once

#include <optional>

#include "analysis/objects/course.h"
#include "life/identify.h"

namespace life {

/// Returns the statistics of a world that repeats from its start, or none if they would take too
/// long or too much memory. `options.memory` must be set.
std::optional<Statistics> statistics_of(const World& world, objects::Motion motion,
                                        const RunOptions& options, const Watch& watch);

}  // namespace life
