#pragma once

#include <cstddef>
#include <vector>

#include "playback/history.h"

namespace life {

struct PopulationSample {
  Moment moment;
  Count population;
};

/// The populations that were seen in a run. A long log is thinned, but keeps its peaks and troughs.
class PopulationLog {
 public:
  static constexpr std::size_t most_samples = 2048;

  void record(const Moment& moment, const Count& population);
  /// Forgets the samples of other scripts.
  void keep_to(const History& history);
  /// In order of generation, with at most one for each.
  [[nodiscard]] const std::vector<PopulationSample>& samples() const { return samples_; }

 private:
  void thin();

  std::vector<PopulationSample> samples_;
};

}  // namespace life
