// A sweep measures how long random starts (soups) last. It runs a number of trials for each
// combination of a rule, a grid and a density.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "life/cycle.h"

namespace life {

/// One soup of a sweep, and what `advance_until_repeat` finds for it.
struct Trial {
  std::size_t rule = 0;      ///< The index of the trial's rule in `Sweep::rules`.
  std::size_t grid = 0;      ///< The index of the trial's grid in `Sweep::grids`.
  std::size_t density = 0;   ///< The index of the trial's density in `Sweep::densities`.
  std::uint64_t number = 0;  ///< The trial's number within its combination, from 0.
  /// The seed with which `random_soup` over the whole grid makes the start. It is below 2^53.
  std::uint64_t seed = 0;

  /// The period of the final cycle, or nothing if there was no repeat by `Sweep::max_generations`.
  std::optional<std::int64_t> period{};
  /// The first generation of the final cycle, or `Sweep::max_generations` if there is no `period`.
  std::int64_t generation = 0;
  std::int64_t population = 0;  ///< The population at `generation`.

  bool operator==(const Trial&) const = default;
};

/// The plan of a sweep. Its trials are in order of rule, then grid, then density, then number.
struct Sweep {
  std::vector<Rule> rules{Rule{}};  ///< The rules to try.
  std::vector<Grid> grids{};        ///< The grids to try, which must all be finite.
  /// The probabilities that a cell starts alive. A trial's seed depends on every bit of its
  /// density, so 0.1 + 0.2 gives other trials than 0.3.
  std::vector<double> densities{};
  std::uint64_t trials = 1;  ///< The number of trials of each combination.
  std::uint64_t seed = 0;    ///< The seed from which every trial's own seed is derived.
  /// The generation at which a trial that has not repeated is given up.
  std::int64_t max_generations = default_search_limit;

  /// Returns the number of trials in all: rules x grids x densities x `trials`.
  [[nodiscard]] std::uint64_t size() const;
  /// Returns the trial at `index`, not yet run. Its seed depends on `seed`, the grid's size, the
  /// density and the trial's number, and not on the rule or on what else is in the sweep.
  [[nodiscard]] Trial trial(std::uint64_t index) const;
};

/// Returns the densities from `from` up to and including `to`, `step` apart, but no
/// more than `most` of them. The three probabilities are first rounded to 12 decimal places. The
/// result is empty if `from` is then above `to`, `step` is 0, or any of them is not from 0 to 1.
[[nodiscard]] std::vector<double> density_range(double from, double to, double step,
                                                std::size_t most);

/// Throws the error that `run_sweep` would throw before its first trial, if there is one.
void check_runnable(const Sweep& sweep, const RunOptions& options = {});
/// Runs the trials, and calls `take` with each, in order, on the caller's thread. Returns early if
/// the watch stops it.
void run_sweep(const Sweep& sweep, const std::function<void(const Trial&)>& take,
               const RunOptions& options = {}, const Watch& watch = {});
/// Runs part of a sweep as the other overload does: the trials with indexes `first` to `end - 1`.
void run_sweep(const Sweep& sweep, std::uint64_t first, std::uint64_t end,
               const std::function<void(const Trial&)>& take, const RunOptions& options = {},
               const Watch& watch = {});

/// The mean of a series of values, and its standard error. It uses Welford's method, which loses
/// no digits to large sums.
class RunningMean {
 public:
  /// Adds a value to the series.
  void add(double value);
  /// Returns the number of values so far.
  [[nodiscard]] std::uint64_t count() const { return count_; }
  /// Returns the mean, or nothing if there are no values.
  [[nodiscard]] std::optional<double> mean() const;
  /// Returns the standard error of the mean, or nothing if there are fewer than two values.
  [[nodiscard]] std::optional<double> standard_error() const;

 private:
  std::uint64_t count_ = 0;
  double mean_ = 0;
  double squared_deviations_ = 0;
};

/// The statistics of the trials of one combination of a rule, a grid and a density. A trial has
/// settled if it has a period; the others are left out of `lifetime` and `period`.
struct TrialStatistics {
  std::size_t rule = 0;     ///< The index of the rule in `Sweep::rules`.
  std::size_t grid = 0;     ///< The index of the grid in `Sweep::grids`.
  std::size_t density = 0;  ///< The index of the density in `Sweep::densities`.

  RunningMean lifetime{};       ///< The generation at which the settled trials began to repeat.
  RunningMean period{};         ///< The period of the settled trials.
  RunningMean final_density{};  ///< The final population over the grid's area, of all trials.

  /// Returns the number of trials, whether they settled or not.
  [[nodiscard]] std::uint64_t trials() const { return final_density.count(); }
  /// Returns the number of trials that settled.
  [[nodiscard]] std::uint64_t settled() const { return lifetime.count(); }
  /// Returns the number of trials that did not settle.
  [[nodiscard]] std::uint64_t left_out() const { return trials() - settled(); }
  /// Whether there is a mean lifetime that is only a lower bound, because trials were left out.
  [[nodiscard]] bool lifetime_is_lower_bound() const { return left_out() > 0 && settled() > 0; }
};

/// The statistics of each combination that a sweep has reached, in the sweep's order.
using SweepSummary = std::vector<TrialStatistics>;

/// Adds a trial of `sweep` that has been run to the summary. Trials must come in the sweep's order.
void add_to_summary(SweepSummary& summary, const Sweep& sweep, const Trial& trial);

}  // namespace life
