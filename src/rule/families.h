// Reading and writing the rules of all families.
#pragma once

#include <string>
#include <string_view>

#include "life/rule.h"

namespace life {

/// Reads a rule's name or spelling, which has no grid suffix. A rule that cannot be run comes back
/// as `Rule::foreign`. Throws InputError if the text is malformed.
Rule parse_rule_without_grid(std::string_view text);

/// Returns a rule's canonical text, without a grid suffix.
std::string spelling_of(const Rule& rule);

/// Returns a sentence that names a foreign rule's family, and says that it cannot be run.
std::string why_unsupported(std::string_view name);

}  // namespace life
