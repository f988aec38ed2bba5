// Finding a cheap way to add up any neighbourhood.
//
// Take running sums of the cells along some direction. A run of equal weights along it is then the
// difference of two running sums, however long it is. This can be repeated in other directions:
// after running sums along rows and columns, which make a summed-area table, any square takes four
// terms. A diamond takes eight, after sums along both diagonals. Overflow does no harm, because it
// cancels.
//
// In the terms of signal processing, this is a recursive filter followed by a sparse one.
#pragma once

#include <vector>

#include "rule/range/weights.h"

namespace life {

/// One term of a sum: a multiple of the value at some offset.
struct Tap {
  Offset offset;
  int factor = 1;
};

/// The steps that give every cell the weighted sum of its neighbourhood.
struct SumFilter {
  /// Returns about how many vector instructions the filter takes.
  [[nodiscard]] std::size_t cost() const;

  /// First, the cells are replaced by their running sums along the rows, this many times.
  int row_sums = 0;
  /// Then each value, from the top down, has these finished values of earlier rows added to it.
  std::vector<Tap> feedback{};
  /// The neighbourhood's sum is then the sum of these values.
  std::vector<Tap> taps{};
};

/// The furthest that a filter's feedback reaches, and its taps beyond the weights' range.
inline constexpr int filter_reach = 4;

/// Returns the cheapest filter for these weights, among a few choices of direction.
SumFilter filter_for(const Weights& weights);

}  // namespace life
