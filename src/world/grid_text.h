// Reading and writing grids as text, both as the suffix of a rule in Golly and in plain words.
#pragma once

#include <string>
#include <string_view>

#include "life/grid.h"
#include "life/rule.h"

namespace life {

/// Returns a grid's suffix, such as ":T100,80", or "" for the plane. A grid with a dead ring is
/// written as the grid inside its ring.
std::string grid_suffix(const Grid& grid);

/// Reads a rule that must have no grid suffix, or throws InputError. A History or Super rule
/// becomes its two-state rule.
Rule parse_rule_alone(std::string_view text);

/// Returns "dead", "wrap" or "ring".
std::string_view name(Edges edges);
/// Reads "dead", "wrap" (also "torus") or "ring". Throws InputError for any other name.
Edges parse_edges(std::string_view name);

/// Returns a size as "100x80", with the width first.
std::string to_string(Size size);
/// Returns a phrase for messages, such as "the infinite plane" or "the 100x80 torus".
std::string describe(const Grid& grid);

}  // namespace life
