// The compression and the file format behind GifWriter, which each platform gets from a different
// library.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/non_copyable.h"
#include "picture/encode/image.h"

namespace life {

/// All that a GIF says of a frame, other than its pixels.
struct GifFrame {
  Box part;                     ///< The pixels that it covers. The others stay as they were.
  std::vector<Colour> colours;  ///< Their number must be a power of two, from 2 to 256.
  int hundredths = 0;           ///< How long it is shown, in hundredths of a second.
};

/// Writes a GIF that loops for ever.
class GifEncoder : public Interface {
 public:
  /// Begins a frame. Each of its rows must then be added, from the top.
  virtual void begin(const GifFrame& frame) = 0;
  /// Adds a row of pixels, each of which is an index into the frame's colours.
  virtual void add_row(std::span<std::uint8_t> pixels) = 0;
  /// Ends the file, and passes its last bytes to the sink.
  virtual void finish() = 0;
};

/// Starts a file whose frames have this size in pixels.
std::unique_ptr<GifEncoder> make_gif_encoder(Size size, ByteSink sink);

}  // namespace life
