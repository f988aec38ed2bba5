// The man page and the shells' completions are made from the commands themselves, so they cannot
// fall behind.
#pragma once

#include <functional>
#include <string>

#include "common/command.h"

namespace life::cli {

std::string man_page(const Command& root);
std::string bash_completion(const Command& root);
std::string zsh_completion(const Command& root);

/// Visits a command and all under it, each with its whole name: "life classroom ten".
inline void for_each_command(const Command& command, const std::string& path,
                             const std::function<void(const Command&, const std::string&)>& visit) {
  visit(command, path);
  for (const Command& part : command.subcommands)
    for_each_command(part, path + ' ' + part.name, visit);
}

}  // namespace life::cli
