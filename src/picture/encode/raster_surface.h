// The Surface behind PNG and GIF files.
#pragma once

#include <utility>

#include "picture/encode/surface.h"

namespace life {

/// A surface that draws into pixels in memory.
class RasterSurface final : public Surface {
 public:
  /// The surface has pixels only for this part of the page.
  explicit RasterSurface(Box part)
      : part_(part), raster_(static_cast<int>(part.width), static_cast<int>(part.height)) {}

  [[nodiscard]] Box visible() const override { return part_; }
  void fill(Box box, Ink ink) override;
  void paste(const Raster& blocks, Cell corner, const ViewBox& view_box, Box place) override;
  void stroke(std::span<const Point> points, Ink ink) override;
  void write(std::string_view text, Cell at, const TextStyle& text_style) override;

  /// Returns the pixels, and uses up the surface.
  [[nodiscard]] Raster finish() && { return std::move(raster_); }

 private:
  [[nodiscard]] Ink* pixel_at(std::int64_t x, std::int64_t y) {
    return &raster_.row(y - part_.y)[static_cast<std::size_t>(x - part_.x)];
  }

  Box part_;
  Raster raster_;
};

}  // namespace life
