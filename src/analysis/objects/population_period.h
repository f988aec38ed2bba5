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
/// periods, and at least `min_checked`. It may look back `periods_back` periods from one.
std::optional<std::size_t> shortest_period(Populations series, std::size_t periods_back,
                                           std::size_t min_checked, const auto& fits) {
  for (std::size_t period = 1;; ++period) {
    const std::size_t checked = std::max(2 * period, min_checked);
    if ((periods_back * period) + checked > series.size()) return std::nullopt;
    std::size_t back = 1;
    while (back <= checked && fits(series.size() - back, period)) ++back;
    if (back > checked) return period;
  }
}

/// With which it ends by repeating.
inline std::optional<std::size_t> steady_period(Populations series, std::size_t min_checked) {
  return shortest_period(series, 1, min_checked, [&](std::size_t i, std::size_t period) {
    return series[i] == series[i - period];
  });
}

/// With which it ends by gaining the same each time.
inline std::optional<std::size_t> rising_period(Populations series, std::size_t min_checked) {
  return shortest_period(series, 2, min_checked, [&](std::size_t i, std::size_t period) {
    const std::int64_t gain = series[i] - series[i - period];
    return gain > 0 && gain == series[i - period] - series[i - (2 * period)];
  });
}

/// Whether all of its second half is above all of its first.
inline bool is_rising(Populations series) {
  const std::size_t half = series.size() / 2;
  return half > 0 && std::ranges::min(series.last(half)) > std::ranges::max(series.first(half));
}

/// Whether it has time and again collapsed from a peak higher than the last. Replicators do,
/// as their copies cancel each other.
inline bool has_replicated(Populations series) {
  constexpr std::int64_t min_peak = 200;
  std::int64_t peak = 0;
  std::int64_t wanted = min_peak;
  int collapses = 0;
  for (const std::int64_t population : series) {
    peak = std::max(peak, population);
    if (peak < wanted || 5 * population > 2 * peak) continue;
    wanted = 5 * peak / 4;
    peak = 0;
    ++collapses;
  }
  return collapses >= 3;
}

}  // namespace life::objects
