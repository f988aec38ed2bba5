#include "rule/range/range_rule.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "rule/moore_rule.h"
#include "rule/neighbour_sets.h"

namespace life {
namespace {

std::string hrot_list(const Sums& sums) {
  std::string list;
  for (const auto& [low, high] : sums) {
    if (!list.empty()) list += ',';
    list += low == high ? fmt::format("{}", low) : fmt::format("{}-{}", low, high);
  }
  return list;
}

}  // namespace

Sums merged(std::vector<Interval> intervals) {
  std::ranges::sort(intervals, {}, &Interval::low);
  Sums sums;
  for (const auto& [low, high] : intervals) {
    if (high < 0) continue;
    if (!sums.empty() && low <= sums.back().high + 1) {
      sums.back().high = std::max(sums.back().high, high);
    } else {
      sums.push_back({std::max<std::int64_t>(low, 0), high});
    }
  }
  return sums;
}

RangeRule::RangeRule(int stated_range, int states, RangeNeighbourhood neighbourhood, Sums birth,
                     Sums survival, std::string spelling)
    : states_(states),
      neighbourhood_(std::move(neighbourhood)),
      birth_(std::move(birth)),
      survival_(std::move(survival)),
      in_hrot_notation_(fmt::format(
          "R{},C{},S{},B{}{}", stated_range, states, hrot_list(survival_), hrot_list(birth_),
          neighbourhood_.spelling == "M" ? "" : ",N" + neighbourhood_.spelling)),
      spelling_(spelling.empty() ? in_hrot_notation_ : std::move(spelling)) {}

int RangeRule::weight_of(State state) const {
  if (neighbourhood_.state_weights.empty()) return state == 1 ? 1 : 0;
  return neighbourhood_.state_weights[state];
}

State RangeRule::next_for_sum(State centre, std::int64_t sum) const {
  const bool would_live = std::ranges::any_of(
      centre == 0 ? birth_ : survival_,
      [&](Interval interval) { return interval.low <= sum && sum <= interval.high; });
  return lived_or_aged(centre, would_live, states_);
}

State RangeRule::next_state(const Surroundings& cells) const {
  const bool flips =
      neighbourhood_.is_triangular && cells.parity.odd_column != cells.parity.odd_row;
  std::int64_t sum = 0;
  neighbourhood_.weights.for_each_offset([&](Offset offset) {
    const State state = cells[{offset.dx, flips ? -offset.dy : offset.dy}];
    sum += std::int64_t{neighbourhood_.weights[offset]} * weight_of(state);
  });
  return next_for_sum(cells.centre(), sum);
}

std::optional<Rule::Table> RangeRule::table() const {
  if (range() > 1 || neighbourhood_.is_triangular || !neighbourhood_.state_weights.empty())
    return std::nullopt;
  return table_of([&](unsigned square) {
    Surroundings cells(1, 0);
    for (const Offset offset : centre_and(moore))
      cells.set(offset, (square & square_bit(offset)) != 0 ? 1 : 0);
    return next_state(cells) == 1;
  });
}

EmptySpace RangeRule::empty_space() const {
  const std::vector<int>& weights = neighbourhood_.weights.all();
  const std::int64_t total = std::reduce(weights.begin(), weights.end(), std::int64_t{0});
  const auto next_among_equals = [&](State state) {
    return next_for_sum(state, total * weight_of(state));
  };
  if (next_among_equals(0) == 0) return EmptySpace::stays_dead;
  if (states_ > 2) return EmptySpace::changes;
  return next_among_equals(1) == 1 ? EmptySpace::stays_alive : EmptySpace::blinks;
}

}  // namespace life
