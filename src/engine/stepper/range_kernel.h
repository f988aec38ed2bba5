// The part of Larger than Life that is compiled for each instruction set.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/stepper/cell_stepper.h"
#include "engine/stepper/sum_filter.h"
#include "rule/range/range_rule.h"

namespace life {

/// A Larger than Life rule, as the data that its one kernel runs.
struct RangeProgram {
  int range = 1;
  int states = 2;
  SumFilter filter{};
  /// The bits of the integers that hold sums: 8, 16 or 32. There must be more of those integers
  /// than possible sums, and with 8 bits no tap may multiply.
  int sum_bits = 32;
  std::vector<State> state_weights{};  ///< What a cell in each state adds to a sum.
  /// The sums for which a cell in state 0, and one in state 1, is in state 1 next.
  std::array<Sums, 2> lives{};
};

/// A function that steps a patch, whose stride is at least `min_range_stride`.
using RangeKernel = void (*)(const RangeProgram&, const Patch&, StepperScratch&);
/// A row must be longer than a vector, so that feedback reads only finished values.
inline constexpr std::size_t min_range_stride = 64 + filter_reach;

/// Returns the kernel for one of `supported_simd()`.
RangeKernel range_kernel_for(Simd simd);

}  // namespace life
