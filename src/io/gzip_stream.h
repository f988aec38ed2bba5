// The compression behind gzip.h, which each platform gets from a different library.
#pragma once

#include <cstddef>
#include <cstdint>

#include "io/gzip.h"

namespace life::gzip {

/// How decompression ended.
struct Inflated {
  enum class Outcome : std::uint8_t { whole, cut_off, corrupt };
  Outcome outcome = Outcome::whole;
  std::size_t used = 0;  ///< The number of compressed bytes that were read.
};

/// Decompresses the gzip file at the start of `bytes`, and passes its text to the sink in pieces.
Inflated inflate_file(std::string_view bytes, const Sink& text);
/// Calls `write` with a sink whose bytes reach `file` as a gzip file.
void deflate_file(const Sink& file, const std::function<void(const Sink&)>& write);

}  // namespace life::gzip
