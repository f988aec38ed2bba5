#include "cli/experiments/sweep_summary.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.h"
#include "cli/output/table.h"
#include "frontend/json.h"
#include "frontend/reports.h"
#include "life/notation.h"
#include "world/grid_text.h"

namespace life::cli {
namespace {

// Returns a mean and its standard error, such as "12.5 +- 0.3", or "-" if there is no mean.
std::string with_error(const RunningMean& average, int decimals) {
  const std::optional<double> mean = average.mean();
  const std::optional<double> error = average.standard_error();
  if (!mean) return "-";
  return fmt::format("{:.{}f}", *mean, decimals) +
         (error ? fmt::format(" +- {:.{}f}", *error, decimals) : "");
}

// Returns the number of trials, in all combinations, that did not settle.
std::uint64_t left_out_of(const SweepSummary& summary) {
  std::uint64_t trials = 0;
  for (const TrialStatistics& statistics : summary) trials += statistics.left_out();
  return trials;
}

// Returns lines that say what the trials that were left out do to the means, if there are any.
// A trial that was left out has a larger sum of lifetime and period than any that settled, but
// which of the two is large is not known. It is nearly always the lifetime.
std::vector<std::string> caveats(const Sweep& sweep, const SweepSummary& summary) {
  if (left_out_of(summary) == 0) return {};
  return {fmt::format("Trials with no repeat by generation {} are left out of",
                      in_brief(sweep.max_generations)),
          "lifetime and period. The mean lifetime is then only a lower bound, unless",
          "they entered very long cycles early. The mean period may be high or low.",
          "The final density includes them, as they stood at that generation."};
}

}  // namespace

std::string summary_table(const Sweep& sweep, const SweepSummary& summary) {
  std::vector<TableRow> rows{{"rule", "grid", "density", "trials", "settled", "left out",
                              "lifetime", "period", "final density"}};
  for (const TrialStatistics& statistics : summary) {
    const auto& [rule, grid, density, lifetime, period, final_density] = statistics;
    rows.push_back({to_string(sweep.rules[rule]), to_string(sweep.grids[grid].frame().size()),
                    fmt::format("{}", sweep.densities[density]), with_commas(statistics.trials()),
                    with_commas(statistics.settled()), with_commas(statistics.left_out()),
                    (statistics.lifetime_is_lower_bound() ? ">= " : "") + with_error(lifetime, 1),
                    with_error(period, 2), with_error(final_density, 5)});
  }
  std::string text = format_table(rows, "<<<>>>>>>") + "Means +- standard errors.\n";
  for (const std::string& line : caveats(sweep, summary)) text += line + '\n';
  return text;
}

std::string summary_json(const Sweep& sweep, const SweepSummary& summary) {
  const SweepRecords records(sweep);
  std::string lines;
  for (const TrialStatistics& statistics : summary) lines += json_line(records.of(statistics));
  return lines;
}

Chart summary_chart(const Sweep& sweep, const SweepSummary& summary) {
  const bool is_by_size = sweep.densities.size() == 1 && sweep.grids.size() > 1;
  const std::size_t grids_apart = is_by_size ? 1 : sweep.grids.size();
  std::vector<Series> blank;
  for (const Rule& rule : sweep.rules) {
    for (std::size_t grid = 0; grid < grids_apart; ++grid)
      blank.push_back(
          {to_string(rule) + (is_by_size ? "" : ", " + to_string(sweep.grids[grid].frame().size())),
           {}});
  }
  const bool all_settled = left_out_of(summary) == 0;
  Chart chart{.title = fmt::format("Means of {}{}, with standard errors; edges: {}",
                                   all_settled ? "" : "up to ", counted(sweep.trials, "trial"),
                                   name(sweep.grids.front().edges().value_or(Edges::dead))),
              .x_label = is_by_size ? fmt::format("Square root of the area, at density {}",
                                                  sweep.densities.front())
                                    : "Starting density",
              .panels = {{all_settled ? "Lifetime" : "Lifetime, at least", blank},
                         {all_settled ? "Period" : "Period, if settled", blank},
                         {"Final density", blank}},
              .notes = caveats(sweep, summary)};
  if (!all_settled) {
    chart.notes.push_back(fmt::format("Each hollow point shows their number: {} of {} in all.",
                                      with_commas(left_out_of(summary)),
                                      counted(sweep.size(), "trial")));
  }
  for (const TrialStatistics& statistics : summary) {
    const auto& [rule, grid, density, lifetime, period, final_density] = statistics;
    const std::string label = statistics.left_out() > 0 ? with_commas(statistics.left_out()) : "";
    const Size size = sweep.grids[grid].size();
    const double x = is_by_size ? std::sqrt(static_cast<double>(size.width * size.height))
                                : sweep.densities[density];
    const std::array averages{lifetime, period, final_density};
    for (std::size_t panel = 0; panel < averages.size(); ++panel) {
      std::vector<DataPoint>& readings =
          chart.panels[panel].series[(rule * grids_apart) + (grid % grids_apart)].readings;
      if (const std::optional<double> mean = averages[panel].mean())
        readings.insert(std::ranges::upper_bound(readings, x, {}, &DataPoint::x),
                        {x, *mean, averages[panel].standard_error().value_or(0), label});
    }
  }
  return chart;
}

}  // namespace life::cli
