// `life run --plot`: the population, sampled along the run.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "life/simulation.h"
#include "picture/population_chart.h"
#include "picture_file.h"

namespace life::cli {

/// Without a file, it does nothing.
class RunPlot {
 public:
  explicit RunPlot(std::optional<PictureFile> file) : file_(std::move(file)) {}

  explicit operator bool() const { return file_.has_value(); }
  void describe(const World& start);
  /// Takes the first sample, and spaces the others over so many generations.
  void begin(const Simulation& simulation, const Count& generations);
  /// The generations until the next sample, but no more than `most`.
  [[nodiscard]] Count leg(const Simulation& simulation, const Count& most) const;
  void sample_if_due(const Simulation& simulation);
  void save_if_whole() const;

 private:
  std::optional<PictureFile> file_;
  std::string title_;
  Count stride_ = 1;
  Count last_;
  std::vector<Headcount> counts_;
};

}  // namespace life::cli
