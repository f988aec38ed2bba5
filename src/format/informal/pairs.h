// What the pairs format offers to others: tests that tell pairs from a typed board, and its reader.
#pragma once

#include <string_view>

#include "format/codec.h"

namespace life::pairs {

/// Whether a line is a table's heading that names coordinates, such as "id, x, y".
bool names_coordinates(std::string_view line);
/// Whether a line's numbers fall into pairs, rather than making a row of a matrix.
bool has_two_to_a_group(std::string_view line);

/// Reads pairs as x, then y, which are coordinates on the plane as in Life 1.06.
ParsedFile read_x_then_y(const Source& source, CellSink& sink);

}  // namespace life::pairs
