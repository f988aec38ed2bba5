// Reading and writing the rules of all families.
#pragma once

#include <string>
#include <string_view>

#include "life/rule.h"

namespace life {

/// Reads a rule's name or spelling, which has no grid suffix. A rule that cannot be run comes back
/// as `Rule::foreign`, as does the name of a .rule file. Throws InputError if the text is
/// malformed.
Rule parse_rule_without_grid(std::string_view text);

/// Whether the text is meant to be in some family's notation, and is not just a name.
bool is_notation(std::string_view text);
/// Whether a file's header can hold this text as a rule, so that it reads back whole.
bool can_be_saved(std::string_view text);

/// Returns a rule's canonical text, without a grid suffix.
std::string spelling_of(const Rule& rule);

/// Returns a sentence that names a foreign rule's family, and says that it cannot be run.
std::string why_unsupported(std::string_view name);

}  // namespace life
