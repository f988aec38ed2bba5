// The Surface behind PNG and GIF files.
#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "picture/encode/image.h"

namespace life {
namespace {

/// Along one direction, the pixels whose centres are over the blocks that are being pasted.
struct SourceBlocks {
  std::int64_t first_pixel = 0;
  std::vector<int> blocks;  ///< The block under each of those pixels.
};

/// Returns the blocks under the pixels from `begin` up to `end`. Pixel 0 starts `offset` blocks
/// into the board.
SourceBlocks source_blocks(double offset, double blocks_per_pixel, std::int64_t begin,
                           std::int64_t end, std::int64_t first_block, int blocks) {
  SourceBlocks found;
  for (std::int64_t pixel = begin; pixel < end; ++pixel) {
    const double centre = offset + (blocks_per_pixel * (static_cast<double>(pixel) + 0.5));
    const std::int64_t block = static_cast<std::int64_t>(centre) - first_block;
    if (block < 0 || block >= blocks) continue;
    if (found.blocks.empty()) found.first_pixel = pixel;
    found.blocks.push_back(static_cast<int>(block));
  }
  return found;
}

/// A surface that draws into pixels in memory.
class RasterSurface final : public Surface {
 public:
  /// The surface has pixels only for this part of the page.
  explicit RasterSurface(Box part)
      : part_(part), raster_(static_cast<int>(part.width), static_cast<int>(part.height)) {}

  [[nodiscard]] Box visible() const override { return part_; }
  [[nodiscard]] Raster finish() && { return std::move(raster_); }

  void fill(Box box, Ink ink) override {
    box = intersection(box, part_);
    if (box.empty()) return;
    for (std::int64_t y = box.y; y < box.bottom(); ++y)
      std::fill_n(pixel_at(box.x, y), box.width, ink);
  }

  void paste(const Raster& blocks, Cell corner, const ViewBox& view_box, Box place) override {
    const Box shown = intersection(place, part_);
    const SourceBlocks columns =
        source_blocks(view_box.corner.x, view_box.size.x / static_cast<double>(place.width),
                      shown.x - place.x, shown.right() - place.x, corner.x, blocks.width);
    const SourceBlocks rows =
        source_blocks(view_box.corner.y, view_box.size.y / static_cast<double>(place.height),
                      shown.y - place.y, shown.bottom() - place.y, corner.y, blocks.height);
    if (columns.blocks.empty()) return;
    const auto pixels = [&](std::size_t row) {
      return pixel_at(place.x + columns.first_pixel,
                      place.y + rows.first_pixel + static_cast<std::int64_t>(row));
    };
    for (std::size_t row = 0; row < rows.blocks.size(); ++row) {
      if (row > 0 && rows.blocks[row] == rows.blocks[row - 1]) {
        std::copy_n(pixels(row - 1), columns.blocks.size(), pixels(row));
      } else {
        const Ink* const inks = blocks.row(rows.blocks[row]).data();
        std::ranges::transform(columns.blocks, pixels(row), [inks](int x) { return inks[x]; });
      }
    }
  }

  void paste_slanted(const Raster& cells, const SlantedView& view, Box place) override {
    SlantedView from_part = view;
    from_part.corner.x += static_cast<double>(part_.x - place.x) / view.pitch.x;
    from_part.corner.y += static_cast<double>(part_.y - place.y) / view.pitch.y;
    paint_slanted(cells, from_part, moved(intersection(place, part_), Cell{} - part_.corner()),
                  raster_);
  }

  void stroke(std::span<const Point> points, Ink ink) override {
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

  void write(std::string_view text, Cell at, const TextStyle& text_style) override {
    const int scale = text_style.scale;
    int along = -(text_style.width_of(text) - scale) * static_cast<int>(text_style.align) / 2;
    const int top = -(text_style.height() - scale) / 2;
    for (; !text.empty(); along += font::width * scale) {
      const Character next = first_character(text);
      text.remove_prefix(next.bytes);
      for (int dot = 0; dot < font::width * font::height; ++dot) {
        const int x = dot % font::width;
        const int y = dot / font::width;
        if (!font::is_inked(next.code, x, y)) continue;
        const Offset flat{along + (x * scale), top + (y * scale)};
        const Cell corner = at + (text_style.is_upward ? Offset{flat.dy, -flat.dx - scale} : flat);
        fill({corner.x, corner.y, scale, scale}, text_style.ink);
      }
    }
  }

 private:
  [[nodiscard]] Ink* pixel_at(std::int64_t x, std::int64_t y) {
    return &raster_.row(y - part_.y)[static_cast<std::size_t>(x - part_.x)];
  }

  Box part_;
  Raster raster_;
};

}  // namespace

Raster rasterise(const Drawing& drawing, Box part) {
  RasterSurface surface(part);
  drawing.draw(surface);
  return std::move(surface).finish();
}

}  // namespace life
