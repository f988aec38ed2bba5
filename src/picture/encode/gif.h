#pragma once

#include <memory>
#include <string>

#include "picture/encode/image.h"

struct GifFileType;

namespace life {

/// Writes an animation that loops, a frame at a time.
class GifWriter {
 public:
  /// Browsers slow down anything faster.
  static constexpr double most_frames_a_second = 50;

  GifWriter(Size size, double frames_a_second, ByteSink sink);

  /// The next frame is the one before, with this part of the drawing over it. Throws InputError if
  /// the cells in that part have more colours than a GIF can hold.
  void add(const Drawing& drawing, Box part);
  void finish();

 private:
  struct Close {
    void operator()(GifFileType* file) const;
  };

  void put_pixels(const Drawing& drawing, Box part);
  void flush();

  double frames_a_second_;
  ByteSink sink_;
  std::int64_t frames_ = 0;
  std::unique_ptr<std::string> bytes_ = std::make_unique<std::string>();  // giflib adds to these
  std::unique_ptr<GifFileType, Close> file_;
};

}  // namespace life
