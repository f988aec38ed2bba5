#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/stopwatch.h"
#include "engine/hash/solver.h"
#include "life/count.h"

namespace life::hash {

inline Count generations_in(Stride stride) {
  return Count(stride.odd) << static_cast<std::size_t>(stride.shift);
}

/// Chooses the length of legs. Long ones are the most efficient, but only the end of a leg can be
/// reported or saved. So they grow while they are quick, or while much of their work is on the part
/// of the tree that is too large to go at full pace, which is what longer legs would save.
///
/// Each leg takes the lowest binary digits of what is left. Short strides thus come first, while
/// the tree is still small.
class StepSizePlanner {
 public:
  /// For a tree of this level.
  explicit StepSizePlanner(int level = 0) : exponent_(level > surely_regular ? level - 8 : 6) {}

  [[nodiscard]] Stride next(const Count& left) const {
    const bool last = left.bit_width() <= static_cast<std::size_t>(exponent_) + 1;
    const Count low = last ? left : left % generations_in({1, exponent_});
    return low == 0 ? Stride{1, exponent_} : lowest_digits_of(low);
  }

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

  /// For a leg that did not fit in memory. False if there is no shorter one.
  bool shorten(Stride stride) {
    exponent_ = std::max(stride.digits() - 4 - (stride.digits() / 16), 0);
    return stride.digits() > 1;
  }

 private:
  static constexpr int stride_digits = 31;
  static constexpr int surely_regular = 64;  // an exponent: chaos does not last so long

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

  int exponent_;
};

}  // namespace life::hash
