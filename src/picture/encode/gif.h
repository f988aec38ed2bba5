// Writing drawings as the frames of a GIF file.
#pragma once

#include <memory>

#include "picture/encode/gif_encoder.h"

namespace life {

/// Writes an animation that loops, a frame at a time.
class GifWriter {
 public:
  /// Starts a file whose frames have this size in pixels. Browsers slow down any animation that has
  /// more than 50 frames a second.
  GifWriter(Size size, double frames_a_second, ByteSink sink);

  /// Adds a frame, which is the previous frame with this part of the drawing over it. Throws
  /// InputError if the cells in that part have more colours than a GIF can hold.
  void add(const Drawing& drawing, Box part);
  /// Ends the file, and passes its last bytes to the sink.
  void finish() { encoder_->finish(); }

 private:
  double frames_a_second_;
  std::int64_t frames_ = 0;
  std::unique_ptr<GifEncoder> encoder_;
};

}  // namespace life
