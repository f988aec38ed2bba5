#include "cli/run/plot.h"

#include <algorithm>

#include "life/notation.h"

namespace life::cli {

void RunPlot::describe(const World& start) {
  title_ = (start.name.empty() ? "" : start.name + ", ") + to_string(start.rule, start.grid);
}

void RunPlot::begin(const Simulation& simulation, const Count& first, const Count& last,
                    std::span<const std::string> lines) {
  if (file_) samples_.emplace(simulation, first, last, lines);
}

Count RunPlot::step_size(const Simulation& simulation, const Count& most) const {
  if (!samples_) return most;
  const Count now = simulation.generation();
  return std::min(most, samples_->next_after(now) - now);
}

void RunPlot::sample_if_due(const Simulation& simulation) {
  if (samples_) samples_->sample_if_due(simulation);
}

std::vector<std::string> RunPlot::samples_as_text() const {
  return samples_ ? samples_->as_text() : std::vector<std::string>();
}

void RunPlot::save_if_complete() const {
  if (file_ && samples_ && samples_->is_complete())
    file_->save(drawing_of(samples_->chart(title_)));
}

}  // namespace life::cli
