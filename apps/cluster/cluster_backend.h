// The backend of `life-cluster`, which has the ranks do the work of `run`, `census` and `sweep`.
#pragma once

#include "cli/backend.h"
#include "cluster/rank_group.h"

namespace life::cluster {

/// Returns the backend that works on these ranks, which must outlive it.
std::unique_ptr<cli::Backend> cluster_backend(RankGroup& ranks);

}  // namespace life::cluster
