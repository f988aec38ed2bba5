// The built-in patterns are the RLE files of patterns/: "#N" is the title, "#C" the description.
#include "life/builtin.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/text.h"
#include "format/embedded.h"
#include "format/source.h"

namespace life {
namespace {

constexpr std::string_view extension = ".rle";

std::string_view line_after(std::string_view mark, std::string_view rle) {
  while (!rle.empty()) {
    const std::string_view line = take_line(rle);
    if (line.starts_with(mark)) return line.substr(mark.size());
  }
  return {};
}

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

std::vector<BuiltinPattern> builtin_patterns() {
  std::vector<BuiltinPattern> patterns;
  for (const auto& [path, text] : embedded_files()) {
    if (!path.ends_with(extension)) continue;
    patterns.push_back({.name = std::string(path.substr(0, path.size() - extension.size())),
                        .description = std::string(line_after("#C ", text)),
                        .rle = text});
  }
  std::ranges::sort(patterns, {}, &BuiltinPattern::name);
  return patterns;
}

std::optional<BuiltinPattern> find_builtin(std::string_view name) {
  const std::string key = name_key(name);
  for (BuiltinPattern& pattern : builtin_patterns()) {
    if (key == name_key(pattern.name) || key == name_key(line_after("#N ", pattern.rle))) {
      return std::move(pattern);
    }
  }
  return std::nullopt;
}

std::vector<std::string> similar_builtins(std::string_view name) {
  constexpr std::size_t most = 3;
  const std::string key = name_key(name);
  std::vector<std::pair<std::size_t, std::string>> near;
  for (BuiltinPattern& pattern : builtin_patterns()) {
    const std::string candidate = name_key(pattern.name);
    const std::size_t distance = edit_distance(key, candidate);
    const bool is_part = key.size() >= 3 && candidate.find(key) != std::string::npos;
    if (is_part || distance <= std::max(key.size(), candidate.size()) / 3) {
      near.emplace_back(distance, std::move(pattern.name));
    }
  }
  std::ranges::sort(near);
  near.resize(std::min(near.size(), most));
  std::vector<std::string> names;
  names.reserve(near.size());
  for (auto& [distance, similar] : near) names.push_back(std::move(similar));
  return names;
}

}  // namespace life
