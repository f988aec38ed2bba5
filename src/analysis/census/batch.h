#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "life/census.h"

namespace life {

/// What a thread counts at a time.
inline constexpr std::uint64_t batch_soups = 16;

/// Adds the next soups. Says whether to go on: not if the first batch shows that the rule explodes.
bool append(Census& census, const Census& later);

class SoupCounter;
/// One for each thread. They learn the common objects, so are worth keeping between calls.
using SoupCounters = std::vector<std::shared_ptr<SoupCounter>>;
/// The counters must be new, or have been used with the same rule and options.
void extend(Census& census, std::uint64_t soups, const RunOptions& options, const Watch& watch,
            SoupCounters& counters);

}  // namespace life
