// The means and standard errors of a sweep's trials.
#include <cmath>

#include "life/sweep.h"

namespace life {

void RunningMean::add(double value) {
  ++count_;
  const double deviation = value - mean_;
  mean_ += deviation / static_cast<double>(count_);
  squared_deviations_ += deviation * (value - mean_);
}

std::optional<double> RunningMean::mean() const {
  return count_ > 0 ? std::optional(mean_) : std::nullopt;
}

std::optional<double> RunningMean::standard_error() const {
  if (count_ < 2) return std::nullopt;
  const auto count = static_cast<double>(count_);
  return std::sqrt(squared_deviations_ / (count - 1) / count);
}

void add_to_summary(SweepSummary& summary, const Sweep& sweep, const Trial& trial) {
  if (summary.empty() || trial.number == 0)
    summary.push_back({.rule = trial.rule, .grid = trial.grid, .density = trial.density});
  TrialStatistics& statistics = summary.back();
  const Size size = sweep.grids[trial.grid].size();
  statistics.final_density.add(static_cast<double>(trial.population) /
                               static_cast<double>(size.width * size.height));
  if (!trial.period) return;
  statistics.lifetime.add(static_cast<double>(trial.generation));
  statistics.period.add(static_cast<double>(*trial.period));
}

}  // namespace life
