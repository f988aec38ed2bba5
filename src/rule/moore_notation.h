// The notations for rules that are tables of 3x3 squares: birth and survival sets (B3/S23, 345/2/4,
// B2-a/S12), Wolfram's numbers (W30) and MAP strings.
#pragma once

#include <string>

#include "rule/family.h"
#include "rule/moore_rule.h"

namespace life {

/// Whether the text is meant to be in one of these notations.
bool is_moore_notation(const RuleText& text);
/// Reads text in one of these notations. Throws InputError if it has a mistake.
Rule parse_moore_notation(const RuleText& text);
/// Spells a rule in the first notation that can express it, so that equal rules have equal text.
std::string moore_spelling(const MooreRule& rule);

}  // namespace life
