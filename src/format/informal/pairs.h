// The reader of the pairs format, and the tests that tell a list of pairs from a typed board.
#pragma once

#include <string_view>

#include "format/codec.h"

namespace life::pairs {

/// Whether a line is a table's heading that names coordinates, such as "id, x, y".
bool names_coordinates(std::string_view line);
/// Whether a line's numbers fall into pairs, rather than making a row of a matrix.
bool has_two_to_a_group(std::string_view line);

/// The `Codec::recognises` of pairs. A list of numbers has no signature, so it is the last resort.
bool recognises(const TextToDetect& input, Evidence evidence);
/// Reads pairs as a row, then a column, which count from the grid's top-left cell.
ParsedFile read(const Source& source, CellSink& sink);
/// Reads pairs as x, then y, which are coordinates on the plane as in Life 1.06.
ParsedFile read_x_then_y(const Source& source, CellSink& sink);

}  // namespace life::pairs
