// Loads the start of `life-cluster run` on the ranks.
#pragma once

#include "cli/backend.h"
#include "cluster/rank_group.h"

namespace life::cluster {

/// Does `Backend::load_run` for a cluster: it splits the start among the ranks.
cli::Backend::LoadedRun load_run_on(RankGroup& ranks, const cli::StartFlags& flags,
                                    const RunOptions& options, const Approve& approve);
/// Does `Backend::start_without_cells` for a cluster.
Start start_without_cells_on(RankGroup& ranks, const cli::StartFlags& flags,
                             const RunOptions& options);

}  // namespace life::cluster
