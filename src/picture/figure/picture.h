// A run as a PNG, an SVG or an animated GIF.
#pragma once

#include <cstdint>
#include <optional>

#include "picture/figure/layout.h"

namespace life {

struct PictureOptions {
  ImageFormat format = ImageFormat::png;
  /// Several are an animation in a GIF, and otherwise stand side by side. By default, only a GIF
  /// has several.
  FrameOptions shots{};
  SheetStyle style{};
  std::optional<double> frames_a_second{};
  RunOptions run{};
  Watch watch{};
};

struct PictureFacts {
  Size size;
  std::int64_t frames = 1;
  bool loops = false;  ///< The last frame leads back to the first.
  /// The generations from the first frame asked for to the start of a loop, if one was found.
  Count wait_for_loop{};
};

/// Throws PictureSizeError before any bytes, MemoryLimitError if the cells do not fit the limit,
/// and Cancelled if it is stopped.
PictureFacts write_picture(World start, PictureOptions options, const ByteSink& sink);

}  // namespace life
