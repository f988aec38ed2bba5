// Positions and rectangles. x grows to the right, and y downward.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <optional>

#include "life/count.h"

namespace life {

/// Cell-level calls take coordinates within plus or minus this, so that no sum or difference of
/// two overflows. A pattern as a whole may reach further.
inline constexpr std::int64_t max_coordinate = (std::int64_t{1} << 62) - 1;

struct Offset {
  std::int64_t dx = 0;
  std::int64_t dy = 0;
  bool operator==(const Offset&) const = default;
};

struct Cell {
  std::int64_t x = 0;
  std::int64_t y = 0;
  bool operator==(const Cell&) const = default;
  /// Reading order: by row, then by column.
  constexpr std::strong_ordering operator<=>(const Cell& other) const {
    return y != other.y ? y <=> other.y : x <=> other.x;
  }
};

constexpr Cell operator+(Cell cell, Offset by) { return {cell.x + by.dx, cell.y + by.dy}; }
constexpr Offset operator-(Cell to, Cell from) { return {to.x - from.x, to.y - from.y}; }

struct Size {
  std::int64_t width = 0;
  std::int64_t height = 0;
  bool operator==(const Size&) const = default;
};

/// A rectangle of cells, by its top-left cell and its size.
struct Box {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;

  [[nodiscard]] constexpr Cell corner() const { return {x, y}; }
  [[nodiscard]] constexpr Size size() const { return {width, height}; }
  /// One past the last column, and one past the last row.
  [[nodiscard]] constexpr std::int64_t right() const { return x + width; }
  [[nodiscard]] constexpr std::int64_t bottom() const { return y + height; }
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return x <= cell.x && cell.x < right() && y <= cell.y && cell.y < bottom();
  }
  [[nodiscard]] constexpr bool contains(Box other) const {
    return x <= other.x && other.right() <= right() && y <= other.y && other.bottom() <= bottom();
  }
  bool operator==(const Box&) const = default;
};

/// Every cell that a cell-level call can name.
inline constexpr Box everywhere{-max_coordinate, -max_coordinate, (2 * max_coordinate) + 1,
                                (2 * max_coordinate) + 1};

constexpr Box intersection(Box a, Box b) {
  const std::int64_t x = std::max(a.x, b.x);
  const std::int64_t y = std::max(a.y, b.y);
  return {x, y, std::max(x, std::min(a.right(), b.right())) - x,
          std::max(y, std::min(a.bottom(), b.bottom())) - y};
}

/// The least box that holds both.
constexpr Box enclosing(Box a, Box b) {
  const std::int64_t x = std::min(a.x, b.x);
  const std::int64_t y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// A bounding box, which may lie or reach beyond 64-bit coordinates.
struct Bounds {
  Count x;
  Count y;
  Count width;
  Count height;

  [[nodiscard]] static Bounds of(Box box) { return {box.x, box.y, box.width, box.height}; }
  /// The same rectangle, if it lies within `everywhere`.
  [[nodiscard]] std::optional<Box> to_box() const;
  bool operator==(const Bounds&) const = default;
};

}  // namespace life
