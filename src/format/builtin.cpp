// The built-in patterns are the RLE files of patterns/: "#N" is the title, "#C" the description.
// patterns/kinds.txt gives the kind and the period of each.
#include "life/builtin.h"

#include <algorithm>

#include "base/text.h"
#include "format/embedded.h"
#include "format/source.h"

namespace life {
namespace {

constexpr std::string_view rle_extension = ".rle";

// Returns the rest of the first line that starts with `mark`.
std::string_view line_after(std::string_view mark, std::string_view rle) {
  while (!rle.empty()) {
    const std::string_view line = take_line(rle);
    if (line.starts_with(mark)) return line.substr(mark.size());
  }
  return {};
}

std::string_view name_of(const EmbeddedFile& file) {
  return file.path.substr(0, file.path.size() - rle_extension.size());
}

BuiltinPattern builtin_in(const EmbeddedFile& file) {
  BuiltinPattern pattern{.name = std::string(name_of(file)),
                         .description = std::string(line_after("#C ", file.text)),
                         .rle = file.text};
  const std::string_view kinds =
      std::ranges::find(embedded_files(), "kinds.txt", &EmbeddedFile::path)->text;
  const std::vector<std::string_view> words = words_of(line_after(pattern.name + ' ', kinds));
  if (!words.empty()) pattern.kind = words[0];
  if (words.size() > 1) pattern.period = to_number<std::int64_t>(words[1]);
  return pattern;
}

}  // namespace

std::vector<BuiltinPattern> builtin_patterns() {
  std::vector<BuiltinPattern> patterns;
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.ends_with(rle_extension)) patterns.push_back(builtin_in(file));
  }
  std::ranges::sort(patterns, {}, &BuiltinPattern::name);
  return patterns;
}

std::optional<BuiltinPattern> find_builtin(std::string_view name) {
  const std::string key = name_key(name);
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.ends_with(rle_extension) &&
        (key == name_key(name_of(file)) || key == name_key(line_after("#N ", file.text))))
      return builtin_in(file);
  }
  return std::nullopt;
}

}  // namespace life
