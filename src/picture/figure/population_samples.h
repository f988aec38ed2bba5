// The populations that a plot of a run shows, and their chart.
//
// Evenly spaced samples would meet an oscillator in the same phase each time, or show a slow wave
// that is not there. So the run is cut into equal stretches, and each is sampled a pseudo-random
// number of generations after its start. That depends only on the run's first and last generation.
//
// A stretch is a power of two long. After a sample the run pauses at the next round generation, and
// again at the end of the stretch. HashLife then takes the same long steps in every stretch and can
// reuse their results, which makes some runs fifty times as fast.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "life/cycle.h"
#include "life/simulation.h"
#include "picture/figure/chart.h"

namespace life {

/// Returns a chart of the samples, which must be in order and not empty. Numbers of any size fit:
/// an axis is put in units of a power of ten, or counts from the first generation, and its label
/// says so.
Chart population_chart(std::string title, std::span<const PopulationAt> counts);

/// Plans at which generations a run is sampled, and collects the samples.
class PopulationSamples {
 public:
  /// Prepares to sample a run from generation `first` to `last`, in which the simulation may stand
  /// anywhere. `earlier` is the `as_text()` of a run that was stopped, and is ignored if damaged.
  PopulationSamples(const Simulation& simulation, Count first, const Count& last,
                    std::span<const std::string> earlier = {});

  /// Returns the next generation at which the run should pause. `generation` must be before the
  /// last.
  [[nodiscard]] const Count& next_after(const Count& generation) const;
  /// Records the population, if the simulation is at a generation that is due to be sampled.
  void sample_if_due(const Simulation& simulation);
  /// Whether the last generation has been sampled.
  [[nodiscard]] bool is_complete() const;

  /// Returns the samples so far, as lines of ASCII that are at most 1,000 characters long.
  [[nodiscard]] std::vector<std::string> as_text() const;
  /// Returns the chart of the samples. Its notes say which generations were left out.
  [[nodiscard]] Chart chart(std::string title) const;

 private:
  void plan(const Count& last);

  Count first_;
  std::vector<Count> schedule_;        // The generations to sample, in order.
  std::vector<Count> pauses_;          // Those generations, and the round ones between them.
  std::vector<PopulationAt> samples_;  // These are in order too, and there is at least one.
};

}  // namespace life
