// John von Neumann's automaton of 29 states, and Renato Nobili's and Tim Hutton's variants of it.
#pragma once

#include "rule/family.h"

namespace life {

/// Whether the text is JvN29, Nobili32 or Hutton32, or an older name of one of those.
bool is_von_neumann_name(const RuleText& text);
/// Returns the rule of such a name.
Rule von_neumann_rule(const RuleText& text);

}  // namespace life
