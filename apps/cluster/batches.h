#pragma once

#include <cstdint>
#include <functional>

#include "cluster/rank_group.h"

namespace life::cluster {

/// Hands out the work in batches, as ranks come free, and gives their results to `take` in order,
/// until that says to stop. A batch is a multiple of `grain`, unless it is the last.
void run_in_batches(RankGroup& ranks, Batch all, std::uint64_t grain,
                    const std::function<bool(Message&)>& take, const Watch& watch);

}  // namespace life::cluster
