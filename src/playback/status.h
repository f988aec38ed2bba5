// What a status line says.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "playback/frame.h"

namespace life {

/// "Paused", "50 a second"; as measured, where that may differ from what was asked.
std::string speed_text(const Frame& frame);
/// Cut short if it is long.
std::string rule_label(const Rule& rule);
/// "Row 3, column 4: alive".
std::string cell_text(const World& world, Cell cell);

/// The population at so many points from the start to the present, from 0 for the least to 1.
std::vector<double> population_trend(const Frame& frame, std::size_t points);

}  // namespace life
