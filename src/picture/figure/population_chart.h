// The chart of population against generation.
#pragma once

#include <span>
#include <string>

#include "life/cycle.h"
#include "picture/figure/chart.h"

namespace life {

/// Returns a chart of the samples, which must be in order and not empty. Numbers of any size fit:
/// an axis is put in units of a power of ten, or counts from the first generation, and its label
/// says so.
Chart population_chart(std::string title, std::span<const PopulationAt> counts);

}  // namespace life
