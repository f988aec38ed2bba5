#pragma once

#include "machine.h"
#include "team.h"

namespace life::cluster {

/// Splits the start among the ranks.
cli::Machine::Staged stage_on(Team& team, const cli::StartFlags& flags, const RunOptions& options,
                              const cli::Approve& approve);
cli::Start describe_on(Team& team, const cli::StartFlags& flags, const RunOptions& options);

}  // namespace life::cluster
