// Finds periods in a series of populations. They suggest when cells are worth comparing, and prove
// nothing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace life::objects {

/// The populations at evenly spaced generations.
using Populations = std::span<const std::int64_t>;

/// Returns the shortest period, in samples, for which `fits(index, period)` holds for all the
/// latest samples. It checks two periods of samples, and at least `min_checked`. `fits` may look
/// back `periods_back` periods from its index.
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

/// Returns the shortest period, in samples, with which the end of the series repeats.
inline std::optional<std::size_t> steady_period(Populations series, std::size_t min_checked) {
  return shortest_period(series, 1, min_checked, [&](std::size_t i, std::size_t period) {
    return series[i] == series[i - period];
  });
}

/// Returns the shortest period, in samples, with which the end of the series rises by the same
/// amount each time.
inline std::optional<std::size_t> rising_period(Populations series, std::size_t min_checked) {
  return shortest_period(series, 2, min_checked, [&](std::size_t i, std::size_t period) {
    const std::int64_t gain = series[i] - series[i - period];
    return gain > 0 && gain == series[i - period] - series[i - (2 * period)];
  });
}

/// Returns the shortest period, in samples, with which the population's changes over `lag` samples
/// repeat through nearly all of the series. Unlike the others, it needs only a third more than one
/// period.
inline std::optional<std::size_t> period_of_changes(Populations series, std::size_t lag) {
  std::vector<std::int64_t> changes;  // The latest is first.
  for (std::size_t i = series.size(); i > lag; --i)
    changes.push_back(series[i - 1] - series[i - 1 - lag]);
  // This is the Z algorithm: `alike[p]` is how many of the latest changes equal those p before
  // them.
  const std::size_t count = changes.size();
  std::vector<std::size_t> alike(count);
  for (std::size_t period = 1, from = 0, to = 0; 4 * period <= 3 * count; ++period) {
    std::size_t& length = alike[period];
    if (period < to) length = std::min(to - period, alike[period - from]);
    while (period + length < count && changes[length] == changes[period + length]) ++length;
    if (period + length > to) std::tie(from, to) = std::pair(period, period + length);
    if (4 * length >= count && 8 * (period + length) >= 7 * count) return period;
  }
  return std::nullopt;
}

/// Whether every sample in the second half of the series is above every sample in the first.
inline bool is_rising(Populations series) {
  const std::size_t half = series.size() / 2;
  return half > 0 && std::ranges::min(series.last(half)) > std::ranges::max(series.first(half));
}

/// Whether the population has collapsed at least three times, each time from a higher peak. That is
/// the mark of a replicator, whose copies cancel each other.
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
