#include "picture/hexagons.h"

#include <cmath>
#include <numbers>

namespace life {
namespace {

/// A hexagon's top reaches this far into the row above, and its shoulders are as far below that
/// row.
constexpr double tip = 1.0 / 6;

/// Returns the slanted x of the left side of a row's cell 0. The middles of cells then slant
/// exactly as the plane does.
double row_start(double row) { return (-row / 2) - 0.25; }

/// A point, as a cell and its distances from that cell's left side and from its top.
struct PlaceInCell {
  Cell cell;
  Point inset;
};

PlaceInCell place_in_row(Point point, double row, CellShape shape) {
  const double column = std::floor(point.x - row_start(row));
  const double across = point.x - row_start(row) - column;
  const double top = shape == CellShape::hexagon ? tip * ((4 * std::abs(across - 0.5)) - 1) : 0;
  return {{static_cast<std::int64_t>(column), static_cast<std::int64_t>(row)},
          {across, point.y - row - top}};
}

// Only the top of the nearest row can come between a point and its cell.
PlaceInCell place_of(Point point, CellShape shape) {
  // Borders often pass through the centres of pixels. This keeps rounding from choosing the side.
  constexpr double nudge = 0.0007;
  point = {point.x + nudge, point.y + nudge};
  const double row = std::floor(point.y + 0.5);
  const PlaceInCell place = place_in_row(point, row, shape);
  return place.inset.y >= 0 ? place : place_in_row(point, row - 1, shape);
}

}  // namespace

CellShape hexagonal_shape(double pitch) {
  constexpr double smallest_hexagon = 4;
  return pitch < smallest_hexagon ? CellShape::brick : CellShape::hexagon;
}

double row_pitch(CellShape shape, double pitch) {
  return shape == CellShape::hexagon ? std::round(pitch * std::numbers::sqrt3 / 2) : pitch;
}

Bounds slanted(const Bounds& cells) {
  const Count left = cells.x - ((cells.y + cells.height + 1) / 2);
  const Count right = cells.x + cells.width - (cells.y / 2);
  return {left, cells.y - 1, right - left, cells.height + 2};
}

Bounds cells_under(const Bounds& area) {
  const Count left = area.x + ((area.y - 1) / 2);
  const Count right = area.x + area.width + ((area.y + area.height) / 2) + 1;
  return {left, area.y - 1, right - left, area.height + 2};
}

std::array<Point, 6> corners_of_hexagon(Cell cell) {
  const auto y = static_cast<double>(cell.y);
  const double x = static_cast<double>(cell.x) + row_start(y);
  return {{{x + 0.5, y - tip},
           {x + 1, y + tip},
           {x + 1, y + 1 - tip},
           {x + 0.5, y + 1 + tip},
           {x, y + 1 - tip},
           {x, y + tip}}};
}

Cell slanted_cell_at(Point point, CellShape shape) { return place_of(point, shape).cell; }

void paint_slanted(const Raster& cells, const SlantedView& view, Box part, Raster& picture) {
  const Box known{0, 0, cells.width, cells.height};
  const Point pixel{1 / view.pitch.x, 1 / view.pitch.y};
  const Point line{view.line_width * pixel.x, view.line_width * pixel.y};
  for (std::int64_t y = part.y; y < part.bottom(); ++y) {
    const std::span<Ink> pixels = picture.row(y);
    for (std::int64_t x = part.x; x < part.right(); ++x) {
      const Point point{view.corner.x + ((static_cast<double>(x) + 0.5) * pixel.x),
                        view.corner.y + ((static_cast<double>(y) + 0.5) * pixel.y)};
      const auto [cell, inset] = place_of(point, view.shape);
      const bool is_on_line = inset.x < line.x || inset.y < line.y;
      Ink& ink = pixels[static_cast<std::size_t>(x)];
      if (known.contains(cell)) {
        ink = cells.at(cell.x, cell.y);
        if (is_on_line && ink != ink::outside) ink = ink::line;
      } else if (is_on_line && known.contains(slanted_cell_at({point.x - line.x, point.y - line.y},
                                                              view.shape))) {
        ink = ink::line;  // This closes the hexagons at the right and at the bottom.
      }
    }
  }
}

}  // namespace life
