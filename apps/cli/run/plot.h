// `life run --plot` samples the population along the run, and draws it as a chart.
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

/// The plot of one run. If it has no file, its methods do nothing.
class RunPlot {
 public:
  explicit RunPlot(std::optional<PictureFile> file) : file_(std::move(file)) {}

  /// Whether there is a plot to draw.
  explicit operator bool() const { return file_.has_value(); }
  /// Takes the plot's title from the start's name and rule.
  void describe(const World& start);
  /// Begins to sample a run from generation `first` to `last`, in which the simulation may stand
  /// anywhere. `lines` are the `samples_as_text()` of a run that was stopped.
  void begin(const Simulation& simulation, const Count& first, const Count& last,
             std::span<const std::string> lines = {});
  /// Returns the number of generations until the next sample, but no more than `most`.
  [[nodiscard]] Count step_size(const Simulation& simulation, const Count& most) const;
  /// Takes a sample if the simulation is at a generation that the plot shows.
  void sample_if_due(const Simulation& simulation);
  /// Returns the samples so far, as lines of ASCII for a checkpoint. There are none before `begin`.
  [[nodiscard]] std::vector<std::string> samples_as_text() const;
  /// Saves the chart if every sample has been taken.
  void save_if_complete() const;

 private:
  std::optional<PictureFile> file_;
  std::string title_;
  std::optional<PopulationSamples> samples_;
};

}  // namespace life::cli
