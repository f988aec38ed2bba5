// Shows a sweep's statistics as a table, as JSON or as a chart.
#pragma once

#include <string>

#include "life/sweep.h"
#include "picture/figure/chart.h"

namespace life::cli {

/// Returns a table for people, with a row for each combination of a rule, a grid and a density.
std::string summary_table(const Sweep& sweep, const SweepSummary& summary);
/// Returns a line of JSON for each combination.
std::string summary_json(const Sweep& sweep, const SweepSummary& summary);
/// Returns a chart of the means against the density. If the sweep has one density and several
/// grids, they are drawn against the square root of the grid's area instead.
Chart summary_chart(const Sweep& sweep, const SweepSummary& summary);

}  // namespace life::cli
