#include "cli/experiments/sweep_summary.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "cli/output/json.h"
#include "cli/output/table.h"
#include "life/notation.h"
#include "world/grid_text.h"

namespace life::cli {
namespace {

double area_of(const Grid& grid) {
  return static_cast<double>(grid.size().width * grid.size().height);
}

std::string with_error(const Average& average, int decimals) {
  const std::optional<double> mean = average.mean();
  const std::optional<double> error = average.standard_error();
  if (!mean) return "-";
  return fmt::format("{:.{}f}", *mean, decimals) +
         (error ? fmt::format(" +- {:.{}f}", *error, decimals) : "");
}

}  // namespace

void Average::add(double value) {
  const double step = value - mean_;
  mean_ += step / static_cast<double>(++count_);
  squares_ += step * (value - mean_);
}

std::optional<double> Average::mean() const {
  return count_ > 0 ? std::optional(mean_) : std::nullopt;
}

std::optional<double> Average::standard_error() const {
  const auto count = static_cast<double>(count_);
  return count_ > 1 ? std::optional(std::sqrt(squares_ / (count - 1) / count)) : std::nullopt;
}

void SweepSummary::add(const Trial& trial) {
  if (trial.number == 0) settings_.push_back({trial});
  Setting& setting = settings_.back();
  setting.final_density.add(static_cast<double>(trial.population) /
                            area_of(sweep_.grids[trial.grid]));
  if (!trial.period) return;
  setting.lifetime.add(static_cast<double>(trial.generation));
  setting.period.add(static_cast<double>(*trial.period));
}

std::uint64_t SweepSummary::left_out() const {
  std::uint64_t trials = 0;
  for (const Setting& setting : settings_) trials += setting.left_out();
  return trials;
}

// A trial that was left out has a larger sum of lifetime and period than any that settled, but
// which of the two is large is not known. It is nearly always the lifetime.
std::vector<std::string> SweepSummary::caveats() const {
  if (left_out() == 0) return {};
  return {fmt::format("Trials with no repeat by generation {} are left out of",
                      in_brief(sweep_.max_generations)),
          "lifetime and period. The mean lifetime is then only a lower bound, unless",
          "they entered very long cycles early. The mean period may be high or low.",
          "The final density includes them, as they stood at that generation."};
}

std::string SweepSummary::table() const {
  std::vector<TableRow> rows{{"rule", "grid", "density", "trials", "settled", "left out",
                              "lifetime", "period", "final density"}};
  for (const Setting& setting : settings_) {
    const auto& [first, lifetime, period, final_density] = setting;
    rows.push_back(
        {to_string(sweep_.rules[first.rule]), to_string(sweep_.grids[first.grid].frame().size()),
         fmt::format("{}", sweep_.densities[first.density]), with_commas(final_density.count()),
         with_commas(lifetime.count()), with_commas(setting.left_out()),
         (setting.lifetime_is_lower_bound() ? ">= " : "") + with_error(lifetime, 1),
         with_error(period, 2), with_error(final_density, 5)});
  }
  std::string text = tabulated(rows, "<<<>>>>>>") + "Means +- standard errors.\n";
  for (const std::string& line : caveats()) text += line + '\n';
  return text;
}

std::string SweepSummary::json() const {
  std::string lines;
  for (const Setting& setting : settings_) {
    const auto& [first, lifetime, period, final_density] = setting;
    const Grid& grid = sweep_.grids[first.grid];
    JsonObject json;
    json.string("rule", to_string(sweep_.rules[first.rule]))
        .integer("width", grid.frame().width)
        .integer("height", grid.frame().height)
        .string("edges", name(grid.edges().value_or(Edges::dead)))
        .number("density", sweep_.densities[first.density])
        .integer("trials", final_density.count())
        .integer("settled", lifetime.count())
        .integer("left_out", setting.left_out())
        .boolean("lifetime_is_lower_bound", setting.lifetime_is_lower_bound());
    for (const auto& [key, average] :
         {std::pair{"lifetime", lifetime}, {"period", period}, {"final_density", final_density}})
      json.number(key, average.mean())
          .number(std::string(key) + "_error", average.standard_error());
    lines += json.text() + '\n';
  }
  return lines;
}

Chart SweepSummary::chart() const {
  const bool is_by_size = sweep_.densities.size() == 1 && sweep_.grids.size() > 1;
  const std::size_t grids_apart = is_by_size ? 1 : sweep_.grids.size();
  std::vector<Series> blank;
  for (const Rule& rule : sweep_.rules) {
    for (std::size_t grid = 0; grid < grids_apart; ++grid)
      blank.push_back({to_string(rule) +
                           (is_by_size ? "" : ", " + to_string(sweep_.grids[grid].frame().size())),
                       {}});
  }
  const bool all_settled = left_out() == 0;
  Chart chart{.title = fmt::format("Means of {}{}, with standard errors; edges: {}",
                                   all_settled ? "" : "up to ", counted(sweep_.trials, "trial"),
                                   name(sweep_.grids.front().edges().value_or(Edges::dead))),
              .x_label = is_by_size ? fmt::format("Square root of the area, at density {}",
                                                  sweep_.densities.front())
                                    : "Starting density",
              .panels = {{all_settled ? "Lifetime" : "Lifetime, at least", blank},
                         {all_settled ? "Period" : "Period, if settled", blank},
                         {"Final density", blank}},
              .notes = caveats()};
  if (!all_settled) {
    chart.notes.push_back(fmt::format("Each hollow point shows their number: {} of {} in all.",
                                      with_commas(left_out()), counted(sweep_.size(), "trial")));
  }
  for (const Setting& setting : settings_) {
    const auto& [first, lifetime, period, final_density] = setting;
    const std::string label = setting.left_out() > 0 ? with_commas(setting.left_out()) : "";
    const double x =
        is_by_size ? std::sqrt(area_of(sweep_.grids[first.grid])) : sweep_.densities[first.density];
    auto panel = chart.panels.begin();
    for (const Average& average : {lifetime, period, final_density}) {
      std::vector<Reading>& readings =
          (panel++)->series[(first.rule * grids_apart) + (first.grid % grids_apart)].readings;
      if (const std::optional<double> mean = average.mean())
        readings.insert(std::ranges::upper_bound(readings, x, {}, &Reading::x),
                        {x, *mean, average.standard_error().value_or(0), label});
    }
  }
  return chart;
}

}  // namespace life::cli
