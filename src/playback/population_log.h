#pragma once

#include <cstddef>
#include <vector>

#include "playback/edit_history.h"

namespace life {

struct PopulationSample {
  RunPoint point;
  Count population;
};

/// The populations that were seen in a run. A long log is thinned, but keeps its peaks and troughs.
class PopulationLog {
 public:
  static constexpr std::size_t max_samples = 2048;

  void record(const RunPoint& point, const Count& population);
  /// Forgets the samples of other scripts.
  void drop_other_scripts(const EditHistory& history);
  /// In order of generation, with at most one for each.
  [[nodiscard]] const std::vector<PopulationSample>& samples() const { return samples_; }

 private:
  void thin();

  std::vector<PopulationSample> samples_;
};

}  // namespace life
