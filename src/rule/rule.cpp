#include "life/rule.h"

#include <fmt/format.h>

#include <utility>

#include "base/text.h"
#include "life/error.h"
#include "rule/families.h"
#include "rule/moore_notation.h"
#include "rule/neighbour_sets.h"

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

EmptySpace empty_space_of(const Rule::Table& table, int states) {
  if (!table[0]) return EmptySpace::stays_dead;
  if (states > 2) return EmptySpace::changes;
  return table[table.size() - 1] ? EmptySpace::stays_alive : EmptySpace::blinks;
}

/// What a table of 3x3 squares means.
class TableDefinition final : public RuleDefinition {
 public:
  /// Without a `spelling`, the rule gets that of `moore_spelling`.
  explicit TableDefinition(MooreRule rule, std::string spelling = {})
      : rule_(std::move(rule)), spelling_(std::move(spelling)) {}

  [[nodiscard]] std::string spelling() const override {
    return spelling_.empty() ? moore_spelling(rule_) : spelling_;
  }
  [[nodiscard]] int states() const override { return rule_.states(); }
  [[nodiscard]] std::optional<Rule::Table> table() const override { return rule_.table(); }
  [[nodiscard]] bool has_dying_states() const override { return true; }
  [[nodiscard]] bool is_hexagonal() const override {
    const unsigned seen = neighbours_seen(rule_.table());
    return seen == hexagonal.cells || seen == tripod.cells;
  }

  [[nodiscard]] State next_state(const Surroundings& cells) const override {
    std::size_t square = 0;
    for (const int dy : {-1, 0, 1}) {
      for (const int dx : {-1, 0, 1}) square = (2 * square) + (cells[{dx, dy}] == 1 ? 1 : 0);
    }
    return lived_or_aged(cells.centre(), rule_.table()[square], states());
  }

 private:
  MooreRule rule_;
  std::string spelling_;
};

}  // namespace

Rule::Rule(BirthSurvival sets, int states)
    : Rule(sets == conway ? life_table() : table_with(sets), states) {}

Rule::Rule(const Table& table, int states)
    : table_(table),
      sets_(table == life_table() ? conway : sets_of(table)),
      states_(states),
      empty_space_(empty_space_of(table, states)) {
  if (states < 2 || states > max_states) {
    throw InputError(fmt::format("a rule has 2 to {} states, not {}", max_states, states));
  }
}

Rule Rule::foreign(std::string text, std::exception_ptr refusal) {
  Rule rule(Table{}, max_states);
  rule.sets_.reset();
  rule.has_table_ = false;
  rule.foreign_text_ = std::move(text);
  rule.refusal_ = std::move(refusal);
  return rule;
}

const Rule::Table& Rule::table() const {
  if (runnable() && !has_table_)
    throw InputError(definition_->spelling() + " is not a table of 3x3 squares");
  return table_;
}

bool Rule::operator==(const Rule& other) const {
  if (has_table_ || other.has_table_)
    return has_table_ == other.has_table_ && table_ == other.table_ && states_ == other.states_;
  if (!runnable() || !other.runnable()) return foreign_text_ == other.foreign_text_;
  return definition_ == other.definition_ ||
         definition_->identity() == other.definition_->identity();
}

std::optional<MooreRule> as_moore(const Rule& rule) {
  return rule.has_table() ? std::optional(MooreRule(rule)) : std::nullopt;
}

MooreRule require_moore(const Rule& rule) {
  if (std::optional<MooreRule> table = as_moore(rule)) return *std::move(table);
  require_runnable(rule);
  throw InputError(fmt::format("this needs a rule that is a table of 3x3 squares, and {} is not",
                               in_quotes(spelling_of(rule))));
}

Rule spelt_as(const MooreRule& rule, std::string spelling) {
  return rule_defined_by(std::make_shared<TableDefinition>(rule, std::move(spelling)));
}

unsigned neighbours_seen(const Rule::Table& table) {
  unsigned seen = 0;
  for (unsigned square = 0; square < table.size(); ++square) {
    for (unsigned bit = 1; bit < table.size(); bit *= 2) {
      if (table[square] != table[square ^ bit]) seen |= bit;
    }
  }
  return seen & ~Rule::centre_bit;
}

EmptySpace RuleDefinition::empty_space() const {
  return next_state(Surroundings(range(), 0)) == 0 ? EmptySpace::stays_dead : EmptySpace::changes;
}

Rule rule_defined_by(std::shared_ptr<const RuleDefinition> definition) {
  const std::optional<Rule::Table> table = definition->table();
  Rule rule(table.value_or(Rule::Table{}), definition->states());
  if (!table) {
    rule.sets_.reset();
    rule.has_table_ = false;
    rule.empty_space_ = definition->empty_space();
  }
  rule.definition_ = std::move(definition);
  return rule;
}

void require_runnable(const Rule& rule) {
  if (rule.refusal_) std::rethrow_exception(rule.refusal_);
  if (const auto& text = rule.foreign_text()) throw InputError(why_unsupported(*text));
}

std::shared_ptr<const RuleDefinition> definition_of(const Rule& rule) {
  if (rule.definition_) return rule.definition_;
  return std::make_shared<TableDefinition>(require_moore(rule));
}

Counted counted_states(const Rule& rule) {
  const auto definition = definition_as<RuleDefinition>(rule);
  return definition ? definition->counted() : Counted::all_but_0;
}

Lattice lattice_of(const Rule& rule) {
  const auto definition = definition_as<RuleDefinition>(rule);
  return definition ? definition->lattice() : Lattice::cells;
}

bool is_hexagonal(const Rule& rule) {
  return rule.runnable() && !rule.birth_survival() && definition_of(rule)->is_hexagonal();
}

bool has_dying_states(const Rule& rule) {
  return rule.has_table() || (rule.runnable() && definition_of(rule)->has_dying_states());
}

std::vector<StateStyle> styles_of(const Rule& rule) {
  const auto definition = definition_as<RuleDefinition>(rule);
  return definition ? definition->styles() : std::vector<StateStyle>{};
}

bool has_colours(const Rule& rule) {
  return std::ranges::any_of(styles_of(rule),
                             [](const StateStyle& style) { return style.colour.has_value(); });
}

}  // namespace life
