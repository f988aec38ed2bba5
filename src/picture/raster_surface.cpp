#include "picture/raster_surface.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace life {
namespace {

/// For each of so many pixels, the one of the original that is under its centre.
std::vector<int> sources(double first, double length, std::int64_t pixels) {
  std::vector<int> found(static_cast<std::size_t>(pixels));
  const double step = length / static_cast<double>(pixels);
  for (std::size_t pixel = 0; pixel < found.size(); ++pixel)
    found[pixel] = static_cast<int>(first + (step * (static_cast<double>(pixel) + 0.5)));
  return found;
}

}  // namespace

void RasterSurface::fill(Box box, Ink ink) {
  box = intersection(box, {0, 0, raster_.width, raster_.height});
  if (box.empty()) return;
  for (std::int64_t y = box.y; y < box.bottom(); ++y)
    std::fill_n(raster_.row(y).begin() + box.x, box.width, ink);
}

void RasterSurface::paste(const Raster& raster, const Excerpt& excerpt, Box place) {
  const std::vector<int> columns = sources(excerpt.corner.x, excerpt.size.x, place.width);
  const std::vector<int> rows = sources(excerpt.corner.y, excerpt.size.y, place.height);
  const auto pixels = [&](std::size_t row) {
    return raster_.row(place.y + static_cast<std::int64_t>(row)).begin() + place.x;
  };
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (row > 0 && rows[row] == rows[row - 1]) {
      std::copy_n(pixels(row - 1), place.width, pixels(row));
    } else {
      std::ranges::transform(columns, pixels(row),
                             [inks = raster.row(rows[row]).data()](int x) { return inks[x]; });
    }
  }
}

void RasterSurface::stroke(std::span<const Point> points, Ink ink) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point from = points[i > 0 ? i - 1 : 0];
    const Point to = points[i];
    const int steps = 1 + static_cast<int>(std::hypot(to.x - from.x, to.y - from.y));
    for (int step = 0; step <= steps; ++step) {
      const double share = 1.0 * step / steps;
      fill({std::lround(std::lerp(from.x, to.x, share)) - 1,
            std::lround(std::lerp(from.y, to.y, share)) - 1, 2, 2},
           ink);
    }
  }
}

void RasterSurface::write(std::string_view text, Cell at, const Lettering& lettering) {
  const int scale = lettering.scale;
  int along = -(lettering.width_of(text) - scale) * static_cast<int>(lettering.align) / 2;
  const int top = -(lettering.height() - scale) / 2;
  for (; !text.empty(); along += font::width * scale) {
    const Character next = first_character(text);
    text.remove_prefix(next.bytes);
    for (int dot = 0; dot < font::width * font::height; ++dot) {
      const int x = dot % font::width;
      const int y = dot / font::width;
      if (!font::is_inked(next.code, x, y)) continue;
      const Offset flat{along + (x * scale), top + (y * scale)};
      const Cell corner = at + (lettering.is_upward ? Offset{flat.dy, -flat.dx - scale} : flat);
      fill({corner.x, corner.y, scale, scale}, lettering.ink);
    }
  }
}

}  // namespace life
