#pragma once

#include "cli/backend.h"
#include "cluster/rank_group.h"

namespace life::cluster {

/// Splits the start among the ranks.
cli::Backend::LoadedRun load_run_on(RankGroup& ranks, const cli::StartFlags& flags,
                                    const RunOptions& options, const Approve& approve);
Start start_without_cells_on(RankGroup& ranks, const cli::StartFlags& flags,
                             const RunOptions& options);

}  // namespace life::cluster
