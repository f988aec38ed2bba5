// Reading and writing grids as text, both as the suffix of a rule in Golly and in plain words.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "life/grid.h"

namespace life {

/// Returns a grid's suffix, such as ":T100,80", or "" for the plane. A grid with a dead ring is
/// written as the grid inside its ring.
std::string grid_suffix(const Grid& grid);

/// The two parts of a text such as "B3/S23:T100,80".
struct RuleAndSuffix {
  std::string_view rule;     ///< The text before any colon, which has not been read.
  std::optional<Grid> grid;  ///< The grid, if the text has a suffix.
};
/// Reads the grid at the end of a rule's text. Throws InputError if the suffix is malformed.
RuleAndSuffix split_off_grid(std::string_view text);

/// Returns "dead", "wrap" or "ring".
std::string_view name(Edges edges);
/// Reads "dead", "wrap" (also "torus") or "ring". Throws InputError for any other name.
Edges parse_edges(std::string_view name);

/// Returns a size as "100x80", with the width first.
std::string to_string(Size size);
/// Returns a phrase for messages, such as "the infinite plane" or "the 100x80 torus".
std::string describe(const Grid& grid);

}  // namespace life
