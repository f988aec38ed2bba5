// Rules that are a table over the 3x3 square around a cell, which is the Moore neighbourhood.
//
// The vector kernels, the object analysis and the checker work only for such rules. They take a
// MooreRule, so a rule of another family cannot reach them without a test.
#pragma once

#include <bit>
#include <optional>
#include <utility>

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
