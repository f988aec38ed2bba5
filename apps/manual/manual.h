// Generating the man page and the shells' completions. They are made from the descriptions of the
// commands, so they are never out of date.
#pragma once

#include <functional>
#include <string>

#include "common/command.h"

namespace life::cli {

/// Returns the man page, in roff, for a command and its subcommands.
std::string man_page(const Command& root);
/// Returns the bash completion script for a command and its subcommands.
std::string bash_completion(const Command& root);
/// Returns the zsh completion script for a command and its subcommands.
std::string zsh_completion(const Command& root);

/// Calls `visit` for a command and then for its subcommands at any depth, each with its whole name,
/// such as "life classroom ten". `path` is the whole name of `command`.
inline void for_each_command(const Command& command, const std::string& path,
                             const std::function<void(const Command&, const std::string&)>& visit) {
  visit(command, path);
  for (const Command& part : command.subcommands)
    for_each_command(part, path + ' ' + part.name, visit);
}

}  // namespace life::cli
