// Runs many trials of a sweep on small grids at once, one in each bit of a vector. That bit
// position is called a lane; see engine/batch/lanes.h.
#pragma once

#include <cstddef>
#include <span>
#include <stop_token>
#include <vector>

#include "life/sweep.h"

namespace life {

/// Returns the least number of trials for which `run_small_boards` is faster than running each
/// alone. Returns 1 if it never is, or if Lanes cannot run this rule and grid.
std::uint64_t min_trials_for_lanes(const Rule& rule, const Grid& grid);

/// Runs trials of one rule and grid side by side, and fills in their results. Lanes must be able to
/// run that rule and grid. Returns the indexes of the trials that it left unfinished, because they
/// went on long after the others. Throws Cancelled if it is stopped.
std::vector<std::size_t> run_small_boards(const Sweep& sweep, std::span<Trial> trials, Simd simd,
                                          const std::stop_token& stop);

}  // namespace life
