// The populations that a plot of a run shows.
//
// Evenly spaced samples would meet an oscillator in the same phase each time, or show a slow wave
// that is not there. So each interval is a power of two, at which HashLife is fastest, plus a few
// generations that are chosen pseudo-randomly. The generations that are sampled depend only on the
// run's first and last generation.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "life/simulation.h"
#include "picture/population_chart.h"

namespace life {

class PopulationSamples {
 public:
  /// Prepares to sample a run from generation `first` to `last`, in which the simulation may stand
  /// anywhere. `earlier` is the `as_text()` of a run that was stopped, and is ignored if damaged.
  PopulationSamples(const Simulation& simulation, Count first, const Count& last,
                    std::span<const std::string> earlier = {});

  /// The next generation to sample after this one, which must be before the last.
  [[nodiscard]] const Count& next_after(const Count& generation) const;
  void sample_if_due(const Simulation& simulation);
  /// Whether the last generation has been sampled.
  [[nodiscard]] bool is_complete() const;

  /// The samples so far, as lines of ASCII that are at most 1,000 characters long.
  [[nodiscard]] std::vector<std::string> as_text() const;
  /// The chart's notes say which generations were left out.
  [[nodiscard]] Chart chart(std::string title) const;

 private:
  Count first_;
  std::vector<Count> schedule_;     // The generations to sample, in order.
  std::vector<Headcount> samples_;  // These are in order too, and there is at least one.
};

}  // namespace life
