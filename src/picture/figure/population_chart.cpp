#include "picture/figure/population_chart.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/progress.h"

namespace life {
namespace {

constexpr std::size_t max_digits = 7;

/// A power of ten by which an axis is divided, so that its largest number is short enough for a
/// tick.
class AxisUnit {
 public:
  explicit AxisUnit(const Count& largest) {
    const std::size_t digits = largest.to_string().size();
    if (digits > max_digits) zeros_ = (digits - 2) / 3 * 3;
    size_ = Count::from_decimal('1' + std::string(zeros_, '0'));
  }

  [[nodiscard]] double measure(const Count& count) const { return share_of(count, size_); }
  [[nodiscard]] std::string label(const std::string& quantity) const {
    return zeros_ == 0 ? quantity : fmt::format("{} (x 10^{})", quantity, zeros_);
  }

 private:
  std::size_t zeros_ = 0;
  Count size_;
};

}  // namespace

Chart population_chart(std::string title, std::span<const PopulationAt> counts) {
  const Count& first = counts.front().generation;
  const Count& last = counts.back().generation;
  const bool is_far_on = last.to_string().size() > max_digits && (last - first) * 10 < last;
  const Count origin = is_far_on ? first : 0;
  const AxisUnit across(last - origin);
  const AxisUnit up(std::ranges::max(counts, {}, &PopulationAt::population).population);

  Series series;
  for (const auto& [generation, population] : counts)
    series.readings.push_back({across.measure(generation - origin), up.measure(population)});
  return {
      .title = std::move(title),
      .x_label = across.label(is_far_on ? "Generations after " + in_brief(first) : "Generation"),
      .panels = {{up.label("Population"), {std::move(series)}}},
      .counts_things = true};
}

}  // namespace life
