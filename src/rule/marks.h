// History, Super and Investigator rules, such as LifeHistory. Each adds states to a two-state
// *base* rule. In History and Super they are *marks*, which show where cells have been, and only
// one of them, the wall, changes how live cells evolve. In Investigator they all act on their
// neighbours.
#pragma once

#include <optional>

#include "rule/family.h"
#include "rule/moore_rule.h"

namespace life {

/// The state of a History or Super rule that never changes, and kills the live cells next to it.
inline constexpr State wall_state = 6;

/// Whether the text is a rule's name or 3x3 notation, and then "History", "Super" or
/// "Investigator".
bool is_marked_notation(const RuleText& text);
/// Reads such a text. Throws InputError if its base rule has a mistake, or more than two states.
Rule parse_marked_notation(const RuleText& text);

/// Returns the rule that the live cells of a History or Super rule follow, which are those in odd
/// states, as long as there are no walls. Returns none for any other rule.
std::optional<MooreRule> without_marks(const Rule& rule);
/// Returns the History rule of a rule with two states.
Rule with_history(const MooreRule& base);
/// Whether this is a History rule, and not a Super or any other rule.
bool is_history(const Rule& rule);

}  // namespace life
