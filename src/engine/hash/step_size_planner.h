// Divides a HashLife run into steps.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/stopwatch.h"
#include "engine/hash/solver.h"
#include "life/count.h"

namespace life::hash {

/// Returns the number of generations that a stride stands for.
inline Count generations_in(Stride stride) {
  return Count(stride.odd) << static_cast<std::size_t>(stride.shift);
}

/// Chooses the number of generations in each step. Long steps are the most efficient, but only the
/// end of a step can be reported or saved. So steps grow while they are quick, or while much of
/// their work is on squares too large to be advanced in full, which is what longer steps would
/// save.
///
/// Each step takes the lowest binary digits of the generations that are left. Short strides thus
/// come first, while the tree is still small.
class StepSizePlanner {
 public:
  StepSizePlanner() = default;
  /// Chooses the first step size for a tree of this level, with these nodes. Even the shortest step
  /// visits every branch, so a tree with many for each leaf starts with a longer one.
  StepSizePlanner(int level, Usage nodes)
      : exponent_(
            level > surely_regular
                ? level - 8
                : 6 + (2 * static_cast<int>(std::bit_width(nodes.branches / nodes.leaves / 2)))) {}

  /// Returns the next step's stride, given the number of generations that are left.
  [[nodiscard]] Stride next(const Count& left) const {
    const bool last = left.bit_width() <= static_cast<std::size_t>(exponent_) + 1;
    const Count low = last ? left : left % generations_in({1, exponent_});
    return low == 0 ? Stride{1, exponent_} : lowest_digits_of(low);
  }

  /// Adjusts the step size, given the time and the work that a step took.
  void record(Stride stride, Seconds taken, Work work) {
    if (stride.digits() < exponent_) return;
    if (exponent_ >= surely_regular) {
      exponent_ += std::min(exponent_ / 8, stride_digits);
    } else if (taken < Seconds(0.05)) {
      exponent_ += 2;
    } else if (taken < Seconds(0.25) || work.part * 20 > work.full) {
      ++exponent_;
    } else if (taken > Seconds(1) && work.part * 100 < work.full) {
      exponent_ = std::max(exponent_ - 1, 0);
    }
  }

  /// Reduces the step size after a step did not fit in memory. Returns false if no step is shorter.
  bool shorten(Stride stride) {
    exponent_ = std::max(stride.digits() - 4 - (stride.digits() / 16), 0);
    return stride.digits() > 1;
  }

 private:
  static constexpr int stride_digits = 31;
  // A pattern that runs for 2^64 generations, or is 2^64 cells wide, cannot be chaotic.
  static constexpr int surely_regular = 64;

  static Stride lowest_digits_of(Count generations) {
    const Count unit = Count(1) << stride_digits;
    int shift = 0;
    for (; generations % unit == 0; shift += stride_digits) generations = generations / unit;
    const auto digits_from = [&](int bit) {
      const Count digits = generations / generations_in({1, bit}) % unit;
      return static_cast<std::uint32_t>(digits.to_int64().value_or(0));
    };
    const int zeros = std::countr_zero(digits_from(0));
    return {digits_from(zeros), shift + zeros};
  }

  int exponent_ = 0;  // A usual step has 2^exponent_ generations.
};

}  // namespace life::hash
