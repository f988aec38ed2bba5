#pragma once

#include <memory>
#include <optional>
#include <string>

#include "picture/image.h"

struct GifFileType;

namespace life {

/// Writes an animation that loops, a frame at a time. It keeps only the frame before.
class GifWriter {
 public:
  /// Browsers slow down anything faster.
  static constexpr double most_frames_a_second = 50;

  GifWriter(Size size, const Palette& palette, double frames_a_second, ByteSink sink);

  void add(Raster frame);
  void finish();

 private:
  struct Close {
    void operator()(GifFileType* file) const;
  };

  void put_pixels(const Raster& frame, Box part);

  Palette palette_;
  double frames_a_second_;
  ByteSink sink_;
  std::int64_t frames_ = 0;
  std::optional<Raster> previous_;
  std::unique_ptr<std::string> bytes_ = std::make_unique<std::string>();  // giflib adds to these
  std::unique_ptr<GifFileType, Close> file_;
};

}  // namespace life
