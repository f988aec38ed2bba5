#pragma once

#include <cstddef>
#include <span>
#include <stop_token>
#include <vector>

#include "life/sweep.h"

namespace life {

/// How many trials it takes for `run_small_boards` to pay; 1 if it never does.
std::uint64_t min_trials_for_lanes(const Rule& rule, const Grid& grid);

/// Runs trials of one rule and grid, which Lanes can run, side by side. Returns the places of those
/// that it left, as they went on long after the others. Throws Cancelled if it is stopped.
std::vector<std::size_t> run_small_boards(const Sweep& sweep, std::span<Trial> trials, Simd simd,
                                          const std::stop_token& stop);

}  // namespace life
