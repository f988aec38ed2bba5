// Hints from a series of populations. They say when cells are worth comparing, and prove nothing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace life::objects {

using Populations = std::span<const std::int64_t>;

/// The least period, in samples, for which `fits` holds of each of the latest samples: for two
/// periods, and at least `least_checked`. It may look back `periods_back` periods from one.
std::optional<std::size_t> least_period(Populations series, std::size_t periods_back,
                                        std::size_t least_checked, const auto& fits) {
  for (std::size_t period = 1;; ++period) {
    const std::size_t checked = std::max(2 * period, least_checked);
    if ((periods_back * period) + checked > series.size()) return std::nullopt;
    std::size_t back = 1;
    while (back <= checked && fits(series.size() - back, period)) ++back;
    if (back > checked) return period;
  }
}

/// With which it ends by repeating.
inline std::optional<std::size_t> steady_period(Populations series, std::size_t least_checked) {
  return least_period(series, 1, least_checked, [&](std::size_t i, std::size_t period) {
    return series[i] == series[i - period];
  });
}

/// With which it ends by gaining the same each time.
inline std::optional<std::size_t> rising_period(Populations series, std::size_t least_checked) {
  return least_period(series, 2, least_checked, [&](std::size_t i, std::size_t period) {
    const std::int64_t gain = series[i] - series[i - period];
    return gain > 0 && gain == series[i - period] - series[i - (2 * period)];
  });
}

}  // namespace life::objects
