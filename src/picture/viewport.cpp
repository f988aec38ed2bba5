#include "picture/viewport.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace life {
namespace {

constexpr std::int64_t one_cell = std::int64_t{1} << Axis::fraction_bits;

/// Returns the first block that an axis shows, and the number of blocks.
std::pair<Count, Count> first_and_count(const Axis& axis) {
  const Count first = axis.block_of(axis.cell_at(0));
  return {first, axis.block_of(axis.cell_at(axis.pixels - 1)) - first + 1};
}

}  // namespace

Count Axis::span(double length) const {
  return Count(std::llround(length / pitch * one_cell)) << level;
}

Count Axis::cell_at(int pixel) const { return position_at(pixel) / one_cell; }

double Axis::pixel_of(const Count& cell) const {
  constexpr double far_outside = 1e6;
  const double blocks = block_of((cell * one_cell) - start).to_double() / one_cell;
  return std::clamp(blocks * pitch, -far_outside, far_outside);
}

Viewport Viewport::of_blocks(const Bounds& cells, std::size_t level) {
  const auto axis = [&](const Count& first, const Count& length) {
    Axis made{.start = first * one_cell, .level = level};
    made.pixels = static_cast<int>(made.block_of(length).to_int64().value_or(0));
    return made;
  };
  return {axis(cells.x, cells.width), axis(cells.y, cells.height)};
}

Bounds Viewport::place_at(Pixel pixel) const {
  const Count y = down.cell_at(pixel.y);
  if (shape == CellShape::square) return {across.cell_at(pixel.x), y, 1, 1};
  // The hexagon is found from a cell nearby, so that its coordinates fit in doubles.
  const Count x = across.cell_at(pixel.x) + (y / 2);
  const Viewport near = shifted(-x, -y);
  const Cell cell = slanted_cell_at({near.across.position_at(pixel.x).to_double() / one_cell,
                                     near.down.position_at(pixel.y).to_double() / one_cell},
                                    shape);
  return {x + cell.x, y + cell.y, 1, 1};
}

std::optional<Cell> Viewport::cell_at(Pixel pixel) const {
  const std::optional<Box> box = place_at(pixel).to_box();
  return box ? std::optional(box->corner()) : std::nullopt;
}

Bounds Viewport::cells() const {
  const auto [x, width] = first_and_count(across);
  const auto [y, height] = first_and_count(down);
  Bounds blocks{x, y, width, height};
  if (shape != CellShape::square) blocks = cells_under(blocks);
  return {blocks.x << level(), blocks.y << level(), blocks.width << level(),
          blocks.height << level()};
}

Viewport Viewport::shifted(const Count& dx, const Count& dy) const {
  Viewport moved = *this;
  moved.across.start += dx * one_cell;
  moved.down.start += dy * one_cell;
  if (shape != CellShape::square) moved.across.start -= dy * (one_cell / 2);
  return moved;
}

std::vector<Point> Viewport::outline_of(Box box) const {
  std::vector<Point> corners;
  if (shape == CellShape::hexagon && box.size() == Size{1, 1}) {
    const Viewport near = shifted(Cell{} - box.corner());
    for (const auto [x, y] : corners_of_hexagon({})) {
      corners.push_back(
          {near.across.pixel_of(0) + (x * across.pitch), near.down.pixel_of(0) + (y * down.pitch)});
    }
    return corners;
  }
  const Bounds shown = cells();
  const Count margin = Count(8) << level();
  for (const Cell corner : {box.corner(), Cell{box.right(), box.y}, Cell{box.right(), box.bottom()},
                            Cell{box.x, box.bottom()}}) {
    const Viewport near =
        shifted(-std::clamp<Count>(corner.x, shown.x - margin, shown.x + shown.width + margin),
                -std::clamp<Count>(corner.y, shown.y - margin, shown.y + shown.height + margin));
    corners.push_back({std::round(near.across.pixel_of(0)), std::round(near.down.pixel_of(0))});
  }
  return corners;
}

}  // namespace life
