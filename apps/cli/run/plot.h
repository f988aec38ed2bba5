// `life run --plot`: the population, sampled along the run.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "cli/output/picture_file.h"
#include "life/simulation.h"
#include "picture/figure/population_samples.h"

namespace life::cli {

/// Without a file, it does nothing.
class RunPlot {
 public:
  explicit RunPlot(std::optional<PictureFile> file) : file_(std::move(file)) {}

  explicit operator bool() const { return file_.has_value(); }
  void describe(const World& start);
  /// Begins to sample a run from generation `first` to `last`, in which the simulation may stand
  /// anywhere. `lines` are the `samples_as_text()` of a run that was stopped.
  void begin(const Simulation& simulation, const Count& first, const Count& last,
             std::span<const std::string> lines = {});
  /// The generations until the next sample, but no more than `most`.
  [[nodiscard]] Count step_size(const Simulation& simulation, const Count& most) const;
  void sample_if_due(const Simulation& simulation);
  /// The samples so far, as lines of ASCII for a checkpoint. There are none before `begin`.
  [[nodiscard]] std::vector<std::string> samples_as_text() const;
  void save_if_complete() const;

 private:
  std::optional<PictureFile> file_;
  std::string title_;
  std::optional<PopulationSamples> samples_;
};

}  // namespace life::cli
