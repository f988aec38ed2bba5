// Shares the soups of a census, or the trials of a sweep, among the ranks.
#pragma once

#include <cstdint>
#include <functional>

#include "cluster/rank_group.h"

namespace life::cluster {

/// Hands out the items of `all` in batches, as ranks come free, and calls `take` with the batches'
/// results in order, until it returns false. The size of a batch is a multiple of `grain`, unless
/// it is the last. The ranks must have begun a census or a sweep.
void run_in_batches(RankGroup& ranks, Batch all, std::uint64_t grain,
                    const std::function<bool(Message&)>& take, const Watch& watch);

}  // namespace life::cluster
