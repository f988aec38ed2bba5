// RLE (run-length encoding), the most common pattern format: what its reader and writer share.
#pragma once

#include <string_view>

#include "format/codec.h"

namespace life::rle {

/// The number of letters for states. States 1 to 24 are 'A' to 'X', and higher states are the same
/// letters after a prefix from 'p' to 'y'.
inline constexpr int state_letters = 24;

/// Whether a line starts as RLE's header does, with "x =".
bool is_header(std::string_view line);

/// The `Codec::recognises` of RLE.
bool recognises(const TextToDetect& input, Evidence evidence);
/// The `Codec::read` of RLE.
ParsedFile read(const Source& source, CellSink& sink);
/// The `Codec::write` of RLE.
void write(const WorldToWrite& cells, const WriteOptions& options, TextSink& out);

}  // namespace life::rle
