#pragma once

#include "cli/backend.h"
#include "cluster/team.h"

namespace life::cluster {

/// Splits the start among the ranks.
cli::Backend::Staged stage_on(Team& team, const cli::StartFlags& flags, const RunOptions& options,
                              const Approve& approve);
Start describe_on(Team& team, const cli::StartFlags& flags, const RunOptions& options);

}  // namespace life::cluster
