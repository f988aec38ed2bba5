// Turns a Larger than Life rule into a program for range_kernel.cpp.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/stepper/range_kernel.h"
#include "engine/stepper/steppers.h"

namespace life {
namespace {

/// Returns the least and the greatest sum that some weights can give.
Interval possible_sums(const Weights& weights, const std::vector<State>& state_weights) {
  Interval sums;
  for (const int weight : weights.all()) (weight < 0 ? sums.low : sums.high) += weight;
  const State most = std::ranges::max(state_weights);
  return {sums.low * most, sums.high * most};
}

/// Returns the possible sums that are in a set, or if `is_complemented` those that are not. Each is
/// first moved by `shift`.
Sums adjusted(const Sums& sums, std::int64_t shift, bool is_complemented, Interval possible) {
  Sums kept;
  const auto keep = [&](std::int64_t low, std::int64_t high) {
    const Interval part{std::max(low, possible.low), std::min(high, possible.high)};
    if (part.low <= part.high) kept.push_back(part);
  };
  std::int64_t gap_start = possible.low;
  for (const auto& [low, high] : sums) {
    if (is_complemented) {
      keep(std::exchange(gap_start, high + shift + 1), low + shift - 1);
    } else {
      keep(low + shift, high + shift);
    }
  }
  if (is_complemented) keep(gap_start, possible.high);
  return kept;
}

int bits_for(Interval sums, const SumFilter& filter) {
  const auto multiplies = [](const Tap& tap) { return std::abs(tap.factor) > 1; };
  const bool needs_product = std::ranges::any_of(filter.taps, multiplies) ||
                             std::ranges::any_of(filter.feedback, multiplies);
  const std::int64_t count = sums.high - sums.low + 1;
  if (count < 256 && !needs_product) return 8;
  return count < 65'536 ? 16 : 32;
}

RangeProgram program_for(const RangeRule& rule, Weights weights, Inversion inversion) {
  const auto true_state = [&](int stored) {
    return static_cast<State>(inversion.before ? 1 - stored : stored);
  };
  RangeProgram program{.range = rule.range(), .states = rule.states()};
  for (int state = 0; state < rule.states(); ++state)
    program.state_weights.push_back(static_cast<State>(rule.weight_of(true_state(state))));

  // A neighbourhood is usually cheaper with no hole at its centre. The sets then allow for that.
  const int added_to_centre =
      !rule.neighbourhood().weighs_centre && weights[{1, 1}] + weights[{1, 0}] > 0 ? 1 : 0;
  weights[{0, 0}] += added_to_centre;
  program.filter = filter_for(weights);
  const Interval possible = possible_sums(weights, program.state_weights);
  program.sum_bits = bits_for(possible, program.filter);
  for (const State state : {State{0}, State{1}}) {
    program.lives[state] = adjusted(true_state(state) == 0 ? rule.birth() : rule.survival(),
                                    std::int64_t{added_to_centre} * program.state_weights[state],
                                    inversion.after, possible);
  }
  return program;
}

class RangeStepper final : public CellStepper {
 public:
  RangeStepper(const RangeRule& rule, Inversion inversion, Simd simd)
      : kernel_(range_kernel_for(simd)) {
    const Weights& weights = rule.neighbourhood().weights;
    programs_.push_back(program_for(rule, weights, inversion));
    if (rule.neighbourhood().is_triangular)
      programs_.push_back(program_for(rule, weights.flipped(), inversion));
  }

  void step(const Patch& patch, StepperScratch& scratch) const override {
    kernel_(programs_.front(), patch, scratch);
    if (programs_.size() == 1) return;
    // Every cell is computed as both kinds of triangle, and every second one takes the other
    // result.
    Patch flipped = patch;
    flipped.next = scratch.other_outcomes.with_room_for(patch.length() + Patch::slack);
    kernel_(programs_.back(), flipped, scratch);
    const std::size_t first = patch.parity.odd_column == patch.parity.odd_row ? 1 : 0;
    for (std::size_t y = 0; y < patch.height; ++y) {
      for (std::size_t x = (first + y) % 2; x < patch.width; x += 2)
        patch.next[(y * patch.stride) + x] = flipped.next[(y * patch.stride) + x];
    }
  }

  [[nodiscard]] std::size_t min_stride() const override { return min_range_stride; }
  [[nodiscard]] std::int64_t effort() const override {
    const RangeProgram& program = programs_.front();
    const std::size_t steps =
        program.filter.cost() + program.lives[0].size() + program.lives[1].size();
    return 1 + (static_cast<std::int64_t>(steps) / 16);
  }

 private:
  RangeKernel kernel_;
  std::vector<RangeProgram> programs_;  // Triangles have a second, for where x + y is odd.
};

}  // namespace

std::unique_ptr<CellStepper> range_stepper(const RangeRule& rule, Inversion inversion, Simd simd) {
  return std::make_unique<RangeStepper>(rule, inversion, simd);
}

}  // namespace life
