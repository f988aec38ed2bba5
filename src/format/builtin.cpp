// The built-in patterns are the RLE files of patterns/: "#N" is the title, "#C" the description.
#include "life/builtin.h"

#include <algorithm>
#include <utility>

#include "base/similar_names.h"
#include "base/text.h"
#include "format/embedded.h"
#include "format/source.h"

namespace life {
namespace {

constexpr std::string_view extension = ".rle";

// Returns the rest of the first line that starts with `mark`.
std::string_view line_after(std::string_view mark, std::string_view rle) {
  while (!rle.empty()) {
    const std::string_view line = take_line(rle);
    if (line.starts_with(mark)) return line.substr(mark.size());
  }
  return {};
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
  std::vector<std::string> names;
  for (BuiltinPattern& pattern : builtin_patterns()) names.push_back(std::move(pattern.name));
  return similar_names(name, names);
}

}  // namespace life
