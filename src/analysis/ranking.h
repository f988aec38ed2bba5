// Totalling and sorting counts of objects, for reports and logs.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "life/identify.h"

namespace life {

/// Returns the number of objects of all kinds.
inline std::uint64_t total_of(const ObjectCounts& objects) {
  std::uint64_t total = 0;
  for (const auto& [code, count] : objects) total += count;
  return total;
}

/// Returns the objects sorted by descending count and then by descending code, as in apgsearch's
/// logs.
inline std::vector<std::pair<std::string, std::uint64_t>> ranked(const ObjectCounts& objects) {
  std::vector<std::pair<std::string, std::uint64_t>> ranking(objects.begin(), objects.end());
  std::ranges::sort(ranking, std::greater{},
                    [](const auto& entry) { return std::tie(entry.second, entry.first); });
  return ranking;
}

}  // namespace life
