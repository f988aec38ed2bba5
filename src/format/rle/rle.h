// What RLE's reader and writer share.
#pragma once

#include <string_view>

#include "format/codec.h"

namespace life::rle {

/// States from 1 are 'A' to 'X', then those letters again after each prefix from 'p' to 'y'.
inline constexpr int state_letters = 24;

/// Whether a line starts "x =".
bool is_header(std::string_view line);

bool recognises(const TextToDetect& input, Evidence evidence);
ParsedFile read(const Source& source, CellSink& sink);
void write(const WorldToWrite& cells, const WriteOptions& options, TextSink& out);

}  // namespace life::rle
