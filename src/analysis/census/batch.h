// A census is counted in batches of soups. The cluster uses these functions to share out the
// batches and to merge their results.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "life/census.h"

namespace life {

/// The number of soups that a thread counts at a time.
inline constexpr std::uint64_t batch_soups = 16;

/// Adds the counts of the soups that come next. Returns whether to go on, which is so unless the
/// first batch shows that the rule explodes.
bool append(Census& census, const Census& later);

class SoupCounter;
/// The working state of each thread. It caches the common objects, so it is worth keeping between
/// calls.
using SoupCounters = std::vector<std::shared_ptr<SoupCounter>>;
/// Extends a census as the public `extend` does, but keeps the threads' state in `counters`. They
/// must be new, or have been used with the same rule and options.
void extend(Census& census, std::uint64_t soups, const RunOptions& options, const Watch& watch,
            SoupCounters& counters);

}  // namespace life
