// The exports that change the rule and the grid, and that keep the user's .rule files.
#pragma once

#include "life/rule.h"

namespace life::web {

/// Throws InputError if a rule cannot be run. If that is because the page has not been given its
/// .rule file, the message names the file in quotes.
void require_rule_file(const Rule& rule);

}  // namespace life::web
