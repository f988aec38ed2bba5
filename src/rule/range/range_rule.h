// Larger than Life, and its extension HROT (higher-range outer-totalistic rules). A cell adds up
// the live cells in a large neighbourhood, and that sum decides whether it is born or survives.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rule/family.h"
#include "rule/range/weights.h"

namespace life {

/// The whole numbers from `low` to `high`, inclusive.
struct Interval {
  std::int64_t low = 0;
  std::int64_t high = 0;
};

/// A set of sums, as intervals in rising order that neither overlap nor touch.
using Sums = std::vector<Interval>;

/// Returns the set that some intervals cover, without any negative numbers.
Sums merged(std::vector<Interval> intervals);

/// A rule of the Larger than Life family. With more than two states, cells die as in Generations.
class RangeRule final : public RuleDefinition {
 public:
  /// The greatest range that a rule's text may give.
  static constexpr int max_range = 500;

  /// Without a `spelling`, the rule is spelt in HROT notation.
  RangeRule(int stated_range, int states, RangeNeighbourhood neighbourhood, Sums birth,
            Sums survival, std::string spelling = {});

  [[nodiscard]] const RangeNeighbourhood& neighbourhood() const { return neighbourhood_; }
  [[nodiscard]] const Sums& birth() const { return birth_; }
  [[nodiscard]] const Sums& survival() const { return survival_; }
  /// Returns the factor by which a cell in this state multiplies the weight of its place.
  [[nodiscard]] int weight_of(State state) const;

  [[nodiscard]] std::string spelling() const override { return spelling_; }
  [[nodiscard]] std::string identity() const override { return in_hrot_notation_; }
  [[nodiscard]] int states() const override { return states_; }
  [[nodiscard]] int range() const override { return neighbourhood_.weights.range(); }
  [[nodiscard]] State next_state(const Surroundings& cells) const override;
  [[nodiscard]] std::optional<Rule::Table> table() const override;
  [[nodiscard]] EmptySpace empty_space() const override;
  [[nodiscard]] Lattice lattice() const override {
    return neighbourhood_.is_triangular ? Lattice::checkerboard : Lattice::cells;
  }
  [[nodiscard]] bool has_dying_states() const override { return true; }
  [[nodiscard]] bool is_hexagonal() const override { return neighbourhood_.is_hexagonal; }

 private:
  [[nodiscard]] State next_for_sum(State centre, std::int64_t sum) const;

  int states_;
  RangeNeighbourhood neighbourhood_;
  Sums birth_;
  Sums survival_;
  std::string in_hrot_notation_;
  std::string spelling_;
};

/// Whether the text is meant to be in one of the notations that range_notation.cpp lists.
bool is_range_notation(const RuleText& text);
/// Reads such a text. Throws InputError if it has a mistake.
Rule parse_range_notation(const RuleText& text);

}  // namespace life
