// Suggestions for a name that was not found, by Levenshtein distance.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace life {

/// Returns up to three of the known names that `name` may be a misspelling or a part of, the
/// nearest first. Case and punctuation are ignored.
std::vector<std::string> similar_names(std::string_view name, std::span<const std::string> known);

}  // namespace life
