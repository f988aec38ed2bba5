#include "rule/alternating.h"

#include "base/text.h"
#include "life/error.h"
#include "rule/families.h"

namespace life {

AlternatingRule::AlternatingRule(const Rule& even, const Rule& odd)
    : rules_{even, odd}, definitions_{definition_of(even), definition_of(odd)} {
  const auto& [first, second] = definitions_;
  if (even.states() != odd.states() || first->range() != second->range() ||
      first->lattice() != second->lattice() || even.has_table() != odd.has_table() ||
      first->counted() != second->counted())
    throw InputError("both rules must be of one family, with the same range and number of states");
  if (even.births_from_nothing() || odd.births_from_nothing())
    throw InputError("neither of two alternating rules may bring empty space alive, as B0 does");
}

std::string AlternatingRule::spelling() const {
  return definitions_[0]->spelling() + '|' + definitions_[1]->spelling();
}

bool is_alternating_notation(const RuleText& text) {
  return text.typed.find('|') != std::string_view::npos;
}

Rule parse_alternating_notation(const RuleText& text) {
  const std::vector<std::string_view> parts = split(text.typed, '|');
  if (parts.size() > 2) throw InputError("only two rules can alternate");
  const Rule even = parse_rule_without_grid(trimmed(parts[0]));
  const Rule odd = parse_rule_without_grid(trimmed(parts[1]));
  if (!even.runnable() || !odd.runnable())
    return Rule::foreign(spelling_of(even) + '|' + spelling_of(odd));
  return rule_defined_by(std::make_shared<AlternatingRule>(even, odd));
}

Rule turn_of(const Rule& rule, bool odd_generation) {
  const auto alternating = definition_as<AlternatingRule>(rule);
  return alternating ? alternating->turn(odd_generation) : rule;
}

}  // namespace life
