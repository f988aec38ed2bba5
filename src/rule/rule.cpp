#include "life/rule.h"

#include <fmt/format.h>

#include <utility>

#include "base/text.h"
#include "life/error.h"
#include "rule/families.h"
#include "rule/moore_notation.h"

namespace life {
namespace {

Rule::Table table_with(BirthSurvival sets) {
  return table_of(
      [&](unsigned square) { return sets.lives(centre_of(square), neighbours_in(square)); });
}

/// Every new World has this table, so it is computed only once.
const Rule::Table& life_table() {
  static const Rule::Table table = table_with(conway);
  return table;
}

std::optional<BirthSurvival> sets_of(const Rule::Table& table) {
  BirthSurvival sets;
  for (unsigned square = 0; square < table.size(); ++square) {
    std::uint16_t& set = centre_of(square) ? sets.survival : sets.birth;
    if (table[square]) set |= static_cast<std::uint16_t>(1U << neighbours_in(square));
  }
  return table_with(sets) == table ? std::optional(sets) : std::nullopt;
}

/// What a table of 3x3 squares means.
class TableDefinition final : public RuleDefinition {
 public:
  explicit TableDefinition(MooreRule rule) : rule_(std::move(rule)) {}

  [[nodiscard]] std::string spelling() const override { return moore_spelling(rule_); }
  [[nodiscard]] int states() const override { return rule_.states(); }

  [[nodiscard]] State next_state(const Surroundings& cells) const override {
    std::size_t square = 0;
    for (const int dy : {-1, 0, 1}) {
      for (const int dx : {-1, 0, 1}) square = (2 * square) + (cells[{dx, dy}] == 1 ? 1 : 0);
    }
    const State state = cells.centre();
    if (state <= 1 && rule_.table()[square]) return 1;
    if (state == 0) return 0;
    // A cell that does not survive ages by one state. With two states, that makes it dead.
    return static_cast<State>((state + 1) % states());
  }

 private:
  MooreRule rule_;
};

}  // namespace

Rule::Rule(BirthSurvival sets, int states)
    : Rule(sets == conway ? life_table() : table_with(sets), states) {}

Rule::Rule(const Table& table, int states)
    : table_(table),
      sets_(table == life_table() ? conway : sets_of(table)),
      states_(states),
      births_from_nothing_(table[0]) {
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

const Rule::Table& Rule::table() const {
  if (definition_) throw InputError(definition_->spelling() + " is not a table of 3x3 squares");
  return table_;
}

bool Rule::operator==(const Rule& other) const {
  if (definition_ && other.definition_)
    return definition_->spelling() == other.definition_->spelling();
  return definition_ == other.definition_ && table_ == other.table_ && states_ == other.states_ &&
         foreign_text_ == other.foreign_text_;
}

std::optional<MooreRule> as_moore(const Rule& rule) {
  return rule.has_table() ? std::optional(MooreRule(rule)) : std::nullopt;
}

MooreRule require_moore(const Rule& rule) {
  if (std::optional<MooreRule> moore = as_moore(rule)) return *std::move(moore);
  if (!rule.runnable()) throw InputError(why_unsupported(spelling_of(rule)));
  throw InputError(fmt::format("this needs a rule that is a table of 3x3 squares, and {} is not",
                               in_quotes(spelling_of(rule))));
}

Rule rule_defined_by(std::shared_ptr<const RuleDefinition> definition) {
  Rule rule(Rule::Table{}, definition->states());
  rule.sets_.reset();
  rule.births_from_nothing_ = definition->next_state(Surroundings(definition->range(), 0)) != 0;
  rule.definition_ = std::move(definition);
  return rule;
}

std::shared_ptr<const RuleDefinition> definition_of(const Rule& rule) {
  if (rule.definition_) return rule.definition_;
  return std::make_shared<TableDefinition>(require_moore(rule));
}

}  // namespace life
