#include "picture/viewport.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace life {
namespace {

constexpr std::int64_t one_cell = std::int64_t{1} << Axis::fraction_bits;

std::pair<Count, Count> first_and_count(const Axis& axis) {
  const Count first = axis.block_of(axis.cell_at(0));
  const Count last = axis.block_of(axis.cell_at(axis.pixels - 1));
  return {first << axis.level, (last - first + 1) << axis.level};
}

}  // namespace

Count Axis::span(double length) const {
  return Count(std::llround(length / pitch * one_cell)) << level;
}

Count Axis::cell_at(int pixel) const { return (start + span(pixel + 0.5)) / one_cell; }

double Axis::pixel_of(const Count& cell) const {
  constexpr double far_outside = 1e6;
  const double blocks = block_of((cell * one_cell) - start).to_double() / one_cell;
  return std::clamp(blocks * pitch, -far_outside, far_outside);
}

std::optional<Cell> Viewport::cell_at(Pixel pixel) const {
  const auto box = Bounds{across.cell_at(pixel.x), down.cell_at(pixel.y), 1, 1}.to_box();
  return box ? std::optional(box->corner()) : std::nullopt;
}

Bounds Viewport::cells() const {
  const auto [x, width] = first_and_count(across);
  const auto [y, height] = first_and_count(down);
  return {x, y, width, height};
}

Viewport Viewport::shifted(Offset by) const {
  Viewport moved = *this;
  moved.across.start += Count(by.dx) * one_cell;
  moved.down.start += Count(by.dy) * one_cell;
  return moved;
}

}  // namespace life
