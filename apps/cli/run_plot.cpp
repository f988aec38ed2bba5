#include "run_plot.h"

#include <algorithm>

#include "life/notation.h"

namespace life::cli {

void RunPlot::describe(const World& start) {
  title_ = (start.name.empty() ? "" : start.name + ", ") + to_string(start.rule, start.grid);
}

void RunPlot::begin(const Simulation& simulation, const Count& generations) {
  if (!file_) return;
  // HashLife is much the fastest at strides that are powers of two.
  // Far enough on, counting the cells takes longer than getting there.
  const std::size_t sample_bits = generations.bit_width() <= 64 ? 11 : 6;
  stride_ = Count(1) << (std::max(generations.bit_width(), sample_bits) - sample_bits);
  last_ = simulation.generation() + generations;
  counts_ = {{simulation.generation(), simulation.population()}};
}

Count RunPlot::leg(const Simulation& simulation, const Count& most) const {
  return file_ ? std::min(most, counts_.back().generation + stride_ - simulation.generation())
               : most;
}

void RunPlot::sample_if_due(const Simulation& simulation) {
  if (file_ && (leg(simulation, 1) == 0 || simulation.generation() == last_))
    counts_.push_back({simulation.generation(), simulation.population()});
}

void RunPlot::save_if_whole() const {
  if (!file_ || counts_.empty() || counts_.back().generation != last_) return;
  Chart chart = population_chart(title_, counts_);
  if (stride_ > 1) chart.x_label += ", sampled every " + in_brief(stride_);
  file_->save(drawing_of(std::move(chart)));
}

}  // namespace life::cli
