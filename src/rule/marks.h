// History and Super rules, such as LifeHistory. Such a rule is a two-state rule with extra states,
// called marks, that show where cells have been and do not change how they evolve.
#pragma once

#include <optional>

#include "rule/family.h"

namespace life {

/// Whether the text ends in "History" or "Super".
bool has_marks(const RuleText& text);

/// Returns the two-state rule that a History or Super rule's live cells follow, or none for any
/// other rule.
std::optional<Rule> without_marks(const Rule& rule);

/// Returns the two-state rule of a History or Super rule, and any other rule as it is.
inline Rule unmarked(const Rule& rule) { return without_marks(rule).value_or(rule); }

}  // namespace life
