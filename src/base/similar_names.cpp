#include "base/similar_names.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/text.h"

namespace life {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::vector<std::string> similar_names(std::string_view name, std::span<const std::string> known) {
  constexpr std::size_t max_names = 3;
  const std::string key = name_key(name);
  std::vector<std::pair<std::size_t, std::string_view>> near;
  for (const std::string& other : known) {
    const std::string candidate = name_key(other);
    const std::size_t distance = edit_distance(key, candidate);
    const bool is_part = key.size() >= 3 && candidate.find(key) != std::string::npos;
    if (is_part || distance <= std::max(key.size(), candidate.size()) / 3)
      near.emplace_back(distance, other);
  }
  std::ranges::sort(near);
  near.resize(std::min(near.size(), max_names));
  std::vector<std::string> names;
  names.reserve(near.size());
  for (const auto& [distance, similar] : near) names.emplace_back(similar);
  return names;
}

}  // namespace life
