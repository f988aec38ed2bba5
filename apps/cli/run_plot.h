// `life run --plot`: the population, sampled along the run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.h"
#include "life/simulation.h"
#include "picture/population_chart.h"
#include "picture_file.h"

namespace life::cli {

/// Without the flag, it does nothing.
class RunPlot {
 public:
  /// Throws for a file that cannot be written.
  explicit RunPlot(const Flag& flag);

  explicit operator bool() const { return file_.has_value(); }
  void describe(const World& start);
  /// Takes the first sample, and spaces the others over so many generations.
  void begin(const Simulation& simulation, const Count& generations);
  /// The generations until the next sample, but no more than `most`.
  [[nodiscard]] Count leg(const Simulation& simulation, const Count& most) const;
  void sample_if_due(const Simulation& simulation);
  void save() const;

 private:
  std::optional<PictureFile> file_;
  std::string title_;
  Count stride_ = 1;
  Count last_;
  std::vector<Headcount> counts_;
};

}  // namespace life::cli
