// Turns flags back into a command line, which the user can paste into a shell to resume a job.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/command.h"

namespace life::cli {

/// Returns "life NAME", or its equivalent on a cluster, followed by every flag that was given,
/// quoted for the shell.
std::string shell_command(std::string_view name, const std::vector<FlagGroup>& flags,
                          bool is_on_cluster);

}  // namespace life::cli
