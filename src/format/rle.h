// What RLE's reader and writer share.
#pragma once

#include <string_view>

#include "format/codec.h"

namespace life::rle {

/// Golly has no ring grids, so one is saved as the grid inside its ring, with this comment.
inline constexpr std::string_view ring_comment = "Lifeform: edges=ring";
/// A "#O" line is kept as a comment that starts so, as it would in plaintext.
inline constexpr std::string_view author_label = "Author: ";
/// States from 1 are 'A' to 'X', then those letters again after each prefix from 'p' to 'y'.
inline constexpr int state_letters = 24;

/// Whether a line starts "x =".
bool is_header(std::string_view line);

Description read(const Source& source, const RunSink& sink);
void write(const World& world, Box box, int base, TextSink& out);

}  // namespace life::rle
