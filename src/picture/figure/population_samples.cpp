#include "picture/figure/population_samples.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <random>
#include <utility>

#include "base/digest.h"
#include "base/progress.h"
#include "base/text.h"
#include "life/error.h"

namespace life {
namespace {

/// Returns the length of a stretch, in a run of so many generations. A longer run has fewer
/// stretches, because each sample then costs HashLife more.
Count stretch_for(const Count& generations) {
  const std::size_t bits = generations.bit_width();
  if (bits <= 11) return 1;
  if (bits <= 17) return Count(1) << (bits - 10);
  return Count(1) << (bits - (bits <= 64 ? 9 : 6));
}

// The text is a checksum and then two numbers for each sample, all separated by commas. To keep
// them short, the numbers are the changes in the interval between samples and in the population.
// The text is cut into lines at any character, as one number can be longer than a line.
std::string checksum_of(std::string_view numbers) { return md5_hex(numbers).substr(0, 8); }

/// Reads the text that `as_text` wrote. Returns no samples if it is damaged.
std::vector<PopulationAt> samples_in(std::span<const std::string> lines) try {
  std::string text;
  for (const std::string& line : lines) text += trimmed(line);
  const std::vector<std::string_view> fields = split(text, ',');
  if (fields.empty() || fields[0] != checksum_of(text.substr(fields[0].size()))) return {};

  std::vector<PopulationAt> samples;
  PopulationAt sample;
  Count interval;
  for (std::size_t i = 1; i + 1 < fields.size(); i += 2) {
    interval += Count::from_decimal(fields[i]);
    sample.generation += interval;
    sample.population += Count::from_decimal(fields[i + 1]);
    if (!samples.empty() && interval <= 0) return {};
    samples.push_back(sample);
  }
  return samples;
} catch (const InputError&) {
  return {};
}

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

PopulationSamples::PopulationSamples(const Simulation& simulation, Count first, const Count& last,
                                     std::span<const std::string> earlier)
    : first_(std::move(first)), samples_(samples_in(earlier)) {
  plan(last);
  const Count now = simulation.generation();
  std::erase_if(samples_, [&](const PopulationAt& sample) {
    return sample.generation < first_ || sample.generation > now;
  });
  if (samples_.empty()) samples_.push_back({now, simulation.population()});
  sample_if_due(simulation);
}

void PopulationSamples::plan(const Count& last) {
  const Count stretch = stretch_for(last - first_);
  const auto add = [&](std::vector<Count>& generations, const Count& generation) {
    if (generation < last) generations.push_back(generation);
  };

  std::mt19937 random;  // NOLINT(*-random-generator-seed, cert-*): every run needs the same numbers
  add(schedule_, first_);
  unsigned number = 1;
  for (Count start = first_ + stretch; start < last; start += stretch, ++number) {
    // Most samples are within 32 generations of the start. Every second one can be twice as far,
    // every fourth four times, and so on, to reach all the phases of long periods too.
    const Count reach = std::min<Count>(stretch, 32 << std::countr_zero(number));
    const Count sample = start + (Count(random()) % reach);
    add(schedule_, sample);
    for (const Count& pause :
         reach < stretch ? std::vector{start, sample, start + reach} : std::vector{sample})
      add(pauses_, pause);
  }
  schedule_.push_back(last);
  pauses_.push_back(last);
}

const Count& PopulationSamples::next_after(const Count& generation) const {
  return *std::upper_bound(pauses_.begin(), pauses_.end() - 1, generation);
}

void PopulationSamples::sample_if_due(const Simulation& simulation) {
  const Count now = simulation.generation();
  if (now > samples_.back().generation && std::ranges::binary_search(schedule_, now))
    samples_.push_back({now, simulation.population()});
}

bool PopulationSamples::is_complete() const {
  return samples_.back().generation == schedule_.back();
}

std::vector<std::string> PopulationSamples::as_text() const {
  std::string numbers;
  PopulationAt before;
  Count interval_before;
  for (const PopulationAt& sample : samples_) {
    const Count interval = sample.generation - before.generation;
    numbers += fmt::format(",{},{}", (interval - interval_before).to_string(),
                           (sample.population - before.population).to_string());
    before = sample;
    interval_before = interval;
  }
  constexpr std::size_t longest_line = 1000;
  const std::string text = checksum_of(numbers) + numbers;
  std::vector<std::string> lines;
  for (std::size_t start = 0; start < text.size(); start += longest_line)
    lines.push_back(text.substr(start, longest_line));
  return lines;
}

Chart PopulationSamples::chart(std::string title) const {
  Chart chart = population_chart(std::move(title), samples_);
  Count longest_interval = 0;
  for (std::size_t i = 1; i < samples_.size(); ++i) {
    longest_interval =
        std::max(longest_interval, samples_[i].generation - samples_[i - 1].generation);
  }
  if (longest_interval > 1) {
    chart.notes.push_back(fmt::format("{}, up to {} generations apart",
                                      counted(samples_.size(), "sample"),
                                      in_brief(longest_interval)));
  }
  if (const Count& first_sampled = samples_.front().generation; first_sampled > first_)
    chart.notes.push_back("The run has no samples before generation " + in_brief(first_sampled));
  return chart;
}

}  // namespace life
