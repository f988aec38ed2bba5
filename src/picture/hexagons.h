// The geometry of hexagonal cells.
//
// A hexagonal rule runs on the square grid, and ignores a cell's north-east and south-west
// neighbours. To show that, each row is drawn half a cell further left than the one above. The
// point (x, y) of the grid is then at (x - y/2, y) in the *slanted* plane.
#pragma once

#include <array>
#include <cstdint>

#include "life/geometry.h"
#include "picture/ink.h"

namespace life {

/// A position or a size with fractional coordinates.
struct Point {
  double x = 0;
  double y = 0;
};

/// How cells are drawn.
enum class CellShape : std::uint8_t {
  square,
  brick,    ///< A square in a slanted row. It stands in for a hexagon that would be too small.
  hexagon,  ///< A brick with a point at the top and at the bottom.
};

/// Returns the shape for hexagonal cells that are so many pixels wide.
CellShape hexagonal_shape(double pitch);
/// Returns the pixels from one row to the next, for cells of this shape and width.
double row_pitch(CellShape shape, double pitch);

/// Returns a box of the slanted plane that holds the hexagons of these cells.
Bounds slanted(const Bounds& cells);
/// Returns a box of cells whose hexagons cover this box of the slanted plane.
Bounds cells_under(const Bounds& area);
/// Returns the corners of a cell's hexagon in the slanted plane, clockwise from the top.
std::array<Point, 6> corners_of_hexagon(Cell cell);
/// Returns the cell whose brick or hexagon holds a point of the slanted plane.
Cell slanted_cell_at(Point point, CellShape shape);

/// How a picture's pixels lie over the slanted plane.
struct SlantedView {
  CellShape shape = CellShape::hexagon;
  Point corner;        ///< The point at the picture's top-left corner.
  Point pitch;         ///< The pixels to a cell, across and down.
  int line_width = 0;  ///< The width of the lines between cells, in pixels.
};

/// Paints the pixels of `part` that are over `cells`, whose top-left cell is (0,0).
void paint_slanted(const Raster& cells, const SlantedView& view, Box part, Raster& picture);

}  // namespace life
