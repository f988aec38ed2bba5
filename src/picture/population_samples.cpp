#include "picture/population_samples.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

#include "core/digest.h"
#include "core/text.h"
#include "life/error.h"

namespace life {
namespace {

std::vector<Count> schedule_for(const Count& first, const Count& last) {
  // Past 2^64 generations, counting the cells takes longer than getting there.
  const std::size_t run_bits = (last - first).bit_width();
  const std::size_t sample_bits = run_bits <= 64 ? 11 : 6;
  const std::size_t stride_bits = std::max(run_bits, sample_bits) - sample_bits;
  constexpr std::size_t most_jitter_bits = 6;
  const unsigned jitter_limit = 1U << std::min(stride_bits, most_jitter_bits);

  std::mt19937 random;  // NOLINT(*-random-generator-seed, cert-*): every run needs the same numbers
  std::vector<Count> schedule;
  for (Count at = first; at < last; at += (Count(1) << stride_bits) + (random() % jitter_limit))
    schedule.push_back(at);
  schedule.push_back(last);
  return schedule;
}

// The text is a checksum and then two numbers for each sample, all separated by commas. To keep
// them short, the numbers are the changes in the interval between samples and in the population.
// The text is cut into lines at any character, as one number can be longer than a line.
std::string checksum_of(std::string_view numbers) { return md5_hex(numbers).substr(0, 8); }

std::vector<Headcount> samples_in(std::span<const std::string> lines) try {
  std::string text;
  for (const std::string& line : lines) text += trimmed(line);
  const std::vector<std::string_view> fields = split(text, ',');
  if (fields.empty() || fields[0] != checksum_of(text.substr(fields[0].size()))) return {};

  std::vector<Headcount> samples;
  Headcount sample;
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

}  // namespace

PopulationSamples::PopulationSamples(const Simulation& simulation, Count first, const Count& last,
                                     std::span<const std::string> earlier)
    : first_(std::move(first)),
      schedule_(schedule_for(first_, last)),
      samples_(samples_in(earlier)) {
  const Count now = simulation.generation();
  std::erase_if(samples_, [&](const Headcount& sample) {
    return sample.generation < first_ || sample.generation > now;
  });
  if (samples_.empty()) samples_.push_back({now, simulation.population()});
  sample_if_due(simulation);
}

const Count& PopulationSamples::next_after(const Count& generation) const {
  return *std::upper_bound(schedule_.begin(), schedule_.end() - 1, generation);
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
  Headcount before;
  Count interval_before;
  for (const Headcount& sample : samples_) {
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
