// From flags back to a command line, which the user can paste into a shell.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/command.h"

namespace life::cli {

/// "life NAME", or its equivalent on a cluster, and then every flag that has a value.
std::string shell_command(std::string_view name, const std::vector<FlagGroup>& flags,
                          bool is_on_cluster);

}  // namespace life::cli
