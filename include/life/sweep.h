// How long random starts last, over rules, grids and densities.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "life/cycle.h"

namespace life {

/// One soup, run as by `advance_until_repeat`.
struct Trial {
  std::size_t rule = 0;  ///< these three are places in the sweep's lists
  std::size_t grid = 0;
  std::size_t density = 0;
  std::uint64_t number = 0;  ///< from 0, for each of their combinations
  std::uint64_t seed = 0;    ///< for `random_soup` over the grid; below 2^53

  std::optional<std::int64_t> period{};  ///< none if the limit came first
  std::int64_t generation = 0;           ///< the cycle's first, or else the limit
  std::int64_t population = 0;           ///< then

  bool operator==(const Trial&) const = default;
};

struct Sweep {
  std::vector<Rule> rules{Rule{}};
  std::vector<Grid> grids{};  ///< all finite
  std::vector<double> densities{};
  std::uint64_t trials = 1;  ///< of each combination
  std::uint64_t seed = 0;
  std::int64_t max_generations = default_search_limit;

  /// Of all trials. They are in order of rule, then grid, then density.
  [[nodiscard]] std::uint64_t size() const;
  /// Not yet run. Its seed does not depend on the rule, or on what else is in the sweep.
  [[nodiscard]] Trial trial(std::uint64_t index) const;
};

/// Throws what `run_sweep` would before its first trial.
void check_runnable(const Sweep& sweep, const RunOptions& options = {});
/// Runs the trials, and hands them over in order, on the caller's thread. Returns early if it is
/// stopped.
void run_sweep(const Sweep& sweep, const std::function<void(const Trial&)>& take,
               const RunOptions& options = {}, const Watch& watch = {});
/// Likewise, but only those from `first` up to `end`.
void run_sweep(const Sweep& sweep, std::uint64_t first, std::uint64_t end,
               const std::function<void(const Trial&)>& take, const RunOptions& options = {},
               const Watch& watch = {});

}  // namespace life
