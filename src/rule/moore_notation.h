// The notations for rules that are tables of 3x3 squares: birth and survival sets (B3/S23, 345/2/4,
// B2-a/S12, B2o/S2m34H), Wolfram's numbers (W30) and MAP strings.
#pragma once

#include <string>

#include "rule/family.h"
#include "rule/moore_rule.h"
#include "rule/neighbour_sets.h"

namespace life {

/// Whether the text is meant to be in one of these notations.
bool is_moore_notation(const RuleText& text);
/// Reads text in one of these notations. Throws InputError if it has a mistake.
Rule parse_moore_notation(const RuleText& text);
/// Spells a rule in the first of Golly's notations that can express it.
std::string moore_spelling(const MooreRule& rule);

/// Returns the neighbourhood that a text in one of these notations names.
Neighbourhood neighbourhood_in(const RuleText& text);
/// Spells a two-state rule so that the text names this neighbourhood, beyond which it must not see.
std::string spelling_in(const Neighbourhood& neighbourhood, const MooreRule& rule);

}  // namespace life
