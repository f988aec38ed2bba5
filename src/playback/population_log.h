// The populations seen during a run, from which the window and the terminal draw their plots.
#pragma once

#include <cstddef>
#include <vector>

#include "playback/edit_history.h"

namespace life {

/// The population at one point of a run.
struct PopulationSample {
  RunPoint point;
  Count population;
};

/// A bounded log of populations. A long one is thinned, but keeps its peaks and troughs.
class PopulationLog {
 public:
  /// The number of samples beyond which the log is thinned.
  static constexpr std::size_t max_samples = 2048;

  /// Adds a sample, which replaces any other for the same generation.
  void record(const RunPoint& point, const Count& population);
  /// Removes the samples that are not on the history's current script.
  void drop_other_scripts(const EditHistory& history);
  /// Returns the samples in order of generation, with at most one for each.
  [[nodiscard]] const std::vector<PopulationSample>& samples() const { return samples_; }

 private:
  void thin();

  std::vector<PopulationSample> samples_;
};

}  // namespace life
