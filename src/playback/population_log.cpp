#include "playback/population_log.h"

#include <algorithm>
#include <utility>

namespace life {

void PopulationLog::record(const RunPoint& point, const Count& population) {
  const auto place = std::ranges::partition_point(samples_, [&](const PopulationSample& sample) {
    return sample.point.generation < point.generation;
  });
  if (place != samples_.end() && place->point.generation == point.generation) {
    *place = {point, population};
  } else {
    samples_.insert(place, {point, population});
  }
  if (samples_.size() > max_samples) thin();
}

void PopulationLog::drop_other_scripts(const EditHistory& history) {
  std::erase_if(samples_, [&](const PopulationSample& sample) {
    return !history.passes_through(sample.point);
  });
}

// Keeps the first and last samples, and the lowest and highest of each equal stretch between them.
void PopulationLog::thin() {
  constexpr std::size_t stretches = max_samples / 4;
  const Count first = samples_.front().point.generation;
  const Count length = ((samples_.back().point.generation - first) / stretches) + 1;
  std::vector<PopulationSample> kept{samples_.front()};
  const auto last = samples_.end() - 1;
  for (auto begin = samples_.begin() + 1; begin != last;) {
    const Count limit = first + ((((begin->point.generation - first) / length) + 1) * length);
    const auto end = std::partition_point(
        begin, last, [&](const auto& sample) { return sample.point.generation < limit; });
    const auto [low, high] =
        std::ranges::minmax_element(begin, end, {}, &PopulationSample::population);
    kept.push_back(*std::min(low, high));
    if (low != high) kept.push_back(*std::max(low, high));
    begin = end;
  }
  kept.push_back(*last);
  samples_ = std::move(kept);
}

}  // namespace life
