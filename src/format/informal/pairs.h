// What the reader of pairs offers to the writer, and to those who must tell pairs from other text.
#pragma once

#include <string_view>

#include "format/codec.h"

namespace life::pairs {

/// Whether a line heads columns of coordinates, among any others.
bool names_coordinates(std::string_view line);
/// Whether a line's numbers fall into pairs, rather than making a row of a matrix.
bool has_two_to_a_group(std::string_view line);

bool recognises(const TextToDetect& input, Evidence evidence);
ParsedFile read(const Source& source, CellSink& sink);
/// The numbers are coordinates of the plane, as in Life 1.06.
ParsedFile read_x_then_y(const Source& source, CellSink& sink);

}  // namespace life::pairs
