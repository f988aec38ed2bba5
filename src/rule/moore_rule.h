// Rules that are a table over the 3x3 square around a cell, which is the Moore neighbourhood.
//
// The vector kernels, the object analysis and the checker work only for such rules. They take a
// MooreRule, so a rule of another family cannot reach them without a test.
#pragma once

#include <bit>
#include <optional>
#include <string>
#include <utility>

#include "life/pattern.h"
#include "life/rule.h"

namespace life {

/// A rule that is known to be a table of 3x3 squares. Its methods are those of Rule.
class MooreRule {
 public:
  /// Makes Conway's Life.
  MooreRule() = default;
  explicit MooreRule(BirthSurvival sets, int states = 2) : rule_(sets, states) {}
  explicit MooreRule(const Rule::Table& table, int states = 2) : rule_(table, states) {}

  [[nodiscard]] const Rule::Table& table() const { return rule_.table(); }
  [[nodiscard]] const std::optional<BirthSurvival>& birth_survival() const {
    return rule_.birth_survival();
  }
  [[nodiscard]] int states() const { return rule_.states(); }
  [[nodiscard]] bool births_from_nothing() const { return rule_.births_from_nothing(); }

  /// A MooreRule can be used wherever any rule can.
  operator const Rule&() const { return rule_; }
  bool operator==(const MooreRule&) const = default;

 private:
  friend std::optional<MooreRule> as_moore(const Rule& rule);
  explicit MooreRule(Rule rule) : rule_(std::move(rule)) {}

  Rule rule_;
};

/// Returns the rule as a MooreRule, or none if it is foreign or of another family.
std::optional<MooreRule> as_moore(const Rule& rule);
/// Returns the rule as a MooreRule. Throws InputError if it is foreign or of another family.
MooreRule require_moore(const Rule& rule);
/// Returns a rule that equals this one, but is reported and saved with this text.
Rule spelt_as(const MooreRule& rule, std::string spelling);

/// Returns the neighbours on which a table ever depends, as bits of an index into it.
unsigned neighbours_seen(const Rule::Table& table);

/// Returns a cell's next state under a rule whose states from 2 on are dying. `would_live` says
/// whether its neighbours allow a birth, if it is dead, or survival, if it is alive.
constexpr State lived_or_aged(State state, bool would_live, int states) {
  if (state <= 1 && would_live) return 1;
  // A cell that does not survive ages by one state. With two states, that makes it dead.
  return state == 0 ? state : static_cast<State>((state + 1) % states);
}

/// Returns how many of the eight outer cells are alive in a square, given as an index into a table.
constexpr int neighbours_in(unsigned square) { return std::popcount(square & ~Rule::centre_bit); }
/// Whether the centre cell is alive in a square, given as an index into a table.
constexpr bool centre_of(unsigned square) { return (square & Rule::centre_bit) != 0; }

/// Returns the table that holds `lives(square)` for each square.
Rule::Table table_of(const auto& lives) {
  Rule::Table table;
  for (unsigned square = 0; square < table.size(); ++square) table[square] = lives(square);
  return table;
}

}  // namespace life
