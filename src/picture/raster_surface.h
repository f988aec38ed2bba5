#pragma once

#include <utility>

#include "picture/surface.h"

namespace life {

class RasterSurface final : public Surface {
 public:
  explicit RasterSurface(Size size)
      : raster_(static_cast<int>(size.width), static_cast<int>(size.height)) {}

  void fill(Box box, Ink ink) override;
  void paste(const Raster& raster, const Excerpt& excerpt, Box place) override;
  void stroke(std::span<const Point> points, Ink ink) override;
  void write(std::string_view text, Cell at, const Lettering& lettering) override;

  [[nodiscard]] Raster finish() && { return std::move(raster_); }

 private:
  Raster raster_;
};

}  // namespace life
