#include "picture/figure/population_samples.h"

#include "support/support.h"

namespace life {
namespace {

using Lines = std::vector<std::string>;

/// Samples the run from generation 0 to `last`, but only between `from` and `to`. The sample that
/// is due at `to` is not taken, as when a checkpoint is written just before it.
PopulationSamples sample_part(const char* pattern, const Count& from, const Count& to,
                              const Count& last, const Lines& earlier = {}) {
  Simulation simulation(evolve(builtin(pattern), from));
  PopulationSamples samples(simulation, 0, last, earlier);
  while (simulation.generation() < to) {
    const Count now = simulation.generation();
    simulation.advance(std::min(samples.next_after(now), to) - now);
    if (simulation.generation() < to) samples.sample_if_due(simulation);
  }
  return samples;
}

PopulationSamples sample_to_end(const char* pattern, const Count& from, const Count& last,
                                const Lines& earlier = {}) {
  PopulationSamples samples = sample_part(pattern, from, last, last, earlier);
  samples.sample_if_due(Simulation(evolve(builtin(pattern), last)));
  return samples;
}

std::string svg_of(const PopulationSamples& samples) {
  std::string svg;
  write_svg(drawing_of(samples.chart("")), [&](std::string_view more) { svg += more; });
  return svg;
}

TEST(PopulationSamples, AStoppedRunFinishesTheSamePlot) {
  const PopulationSamples whole = sample_to_end("acorn", 0, 5000);
  for (const int stop : {0, 1, 2500, 2501, 2502, 2503, 2504, 2505, 2506, 4999, 5000}) {
    const Lines lines = sample_part("acorn", 0, stop, 5000).as_text();
    const PopulationSamples resumed = sample_to_end("acorn", stop, 5000, lines);
    EXPECT_TRUE(resumed.is_complete());
    EXPECT_EQ(resumed.as_text(), whole.as_text()) << stop;
    EXPECT_EQ(svg_of(resumed), svg_of(whole)) << stop;
  }
}

TEST(PopulationSamples, NumbersLongerThanALineAreKept) {
  const Count last = Count(1) << 4000;
  const Lines lines = sample_part("beacon", 0, last / 3, last).as_text();
  EXPECT_THAT(lines, testing::Each(testing::SizeIs(testing::Le(1000))));
  EXPECT_EQ(sample_to_end("beacon", last / 3, last, lines).as_text(),
            sample_to_end("beacon", 0, last).as_text());
}

TEST(PopulationSamples, DamagedLinesAreIgnoredAndTheChartSaysWhatIsMissing) {
  const Lines lines = sample_part("acorn", 0, 3001, 5000).as_text();
  Lines changed = lines;
  changed.front()[500] = changed.front()[500] == '1' ? '2' : '1';
  for (const Lines& damaged : {Lines{}, changed, Lines(lines.begin(), lines.end() - 1),
                               Lines(lines.begin() + 1, lines.end()), Lines{"", ",x"}}) {
    const Chart chart = sample_to_end("acorn", 3001, 5000, damaged).chart("");
    EXPECT_EQ(chart.panels[0].series[0].readings.front().x, 3001);
    EXPECT_THAT(chart.notes, testing::Contains("The run has no samples before generation 3,001"));
  }
}

TEST(PopulationSamples, TheSamplesOfARunWithAnotherEndAreStillTrue) {
  const Lines lines = sample_part("acorn", 0, 3001, 100'000).as_text();
  const Chart chart = sample_to_end("acorn", 3001, 4000, lines).chart("");
  const std::vector<DataPoint>& readings = chart.panels[0].series[0].readings;
  EXPECT_EQ(readings.front().x, 0);
  EXPECT_EQ(readings.back().x, 4000);
  Simulation simulation(builtin("acorn"));
  for (const DataPoint& reading : readings) {
    simulation.advance(static_cast<int>(reading.x) - simulation.generation());
    EXPECT_EQ(simulation.population().to_double(), reading.y);
  }
}

}  // namespace
}  // namespace life
