// Grids as text: Golly's rule suffix, and plain words.
#pragma once

#include <string>
#include <string_view>

#include "life/grid.h"
#include "life/rule.h"

namespace life {

/// Reads what follows the colon in "B3/S23:T100,80". Throws InputError.
Grid parse_grid_suffix(std::string_view text);
/// ":T100,80"; nothing for the plane. A ring grid is written as the grid inside its ring.
std::string grid_suffix(const Grid& grid);

/// Throws InputError if it has such a suffix.
Rule parse_rule_alone(std::string_view text);

std::string_view name(Edges edges);
/// Throws InputError.
Edges parse_edges(std::string_view name);

/// "100x80".
std::string to_string(Size size);
/// "the infinite plane", "the 100x80 torus".
std::string describe(const Grid& grid);

}  // namespace life
