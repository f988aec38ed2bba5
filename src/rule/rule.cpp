#include "life/rule.h"

#include <fmt/format.h>

#include <utility>

#include "life/error.h"
#include "rule/square.h"

namespace life {
namespace {

Rule::Table table_of(BirthSurvival sets) {
  Rule::Table table;
  for (unsigned square = 0; square < table.size(); ++square) {
    table[square] = sets.lives(centre_of(square), neighbours_in(square));
  }
  return table;
}

// Every World begins with it.
const Rule::Table& life_table() {
  static const Rule::Table table = table_of(conway);
  return table;
}

std::optional<BirthSurvival> sets_of(const Rule::Table& table) {
  BirthSurvival sets;
  for (unsigned square = 0; square < table.size(); ++square) {
    std::uint16_t& set = centre_of(square) ? sets.survival : sets.birth;
    if (table[square]) set |= static_cast<std::uint16_t>(1U << neighbours_in(square));
  }
  return table_of(sets) == table ? std::optional(sets) : std::nullopt;
}

}  // namespace

Rule::Rule(BirthSurvival sets, int states)
    : Rule(sets == conway ? life_table() : table_of(sets), states) {}

Rule::Rule(const Table& table, int states)
    : table_(table), sets_(table == life_table() ? conway : sets_of(table)), states_(states) {
  if (states < 2 || states > max_states) {
    throw InputError(fmt::format("a rule has 2 to {} states, not {}", max_states, states));
  }
}

Rule Rule::foreign(std::string text) {
  Rule rule(Table{}, max_states);
  rule.sets_.reset();
  rule.foreign_text_ = std::move(text);
  return rule;
}

}  // namespace life
