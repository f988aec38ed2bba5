// Writing GIF files, through giflib.
#pragma once

#include <memory>
#include <string>

#include "picture/encode/image.h"

struct GifFileType;

namespace life {

/// Writes an animation that loops, a frame at a time.
class GifWriter : NonCopyable {
 public:
  /// Starts a file whose frames have this size in pixels. Browsers slow down any animation that has
  /// more than 50 frames a second.
  GifWriter(Size size, double frames_a_second, ByteSink sink);

  /// Adds a frame, which is the previous frame with this part of the drawing over it. Throws
  /// InputError if the cells in that part have more colours than a GIF can hold.
  void add(const Drawing& drawing, Box part);
  /// Ends the file, and passes its last bytes to the sink.
  void finish();

 private:
  void put_pixels(const Drawing& drawing, Box part);
  void flush();

  double frames_a_second_;
  ByteSink sink_;
  std::int64_t frames_ = 0;
  std::string bytes_;  // giflib appends its output to this.
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
};

}  // namespace life
