// Positions and rectangles. x grows to the right, and y downward.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

#include "life/count.h"

namespace life {

/// The largest absolute coordinate for functions that deal in single cells. It is small enough that
/// the sum or difference of two coordinates cannot overflow. A pattern as a whole may reach
/// further.
inline constexpr std::int64_t max_coordinate = (std::int64_t{1} << 62) - 1;

/// A displacement, measured in cells.
struct Offset {
  std::int64_t dx = 0;
  std::int64_t dy = 0;
  bool operator==(const Offset&) const = default;
};

/// The position of a cell.
struct Cell {
  std::int64_t x = 0;
  std::int64_t y = 0;
  bool operator==(const Cell&) const = default;
  /// Compares cells in reading order: by row, and then by column.
  constexpr std::strong_ordering operator<=>(const Cell& other) const {
    return y != other.y ? y <=> other.y : x <=> other.x;
  }
};

constexpr Cell operator+(Cell cell, Offset by) { return {cell.x + by.dx, cell.y + by.dy}; }
constexpr Offset operator-(Cell to, Cell from) { return {to.x - from.x, to.y - from.y}; }

/// The eight rotations and reflections that keep the cell (0,0) in place, by lifelib's names.
enum class Transform : std::uint8_t {
  identity,
  rot90,  ///< A quarter turn anticlockwise.
  rot180,
  rot270,        ///< A quarter turn clockwise.
  flip_x,        ///< x becomes -x.
  flip_y,        ///< y becomes -y.
  swap_xy,       ///< (x, y) becomes (y, x).
  swap_xy_flip,  ///< (x, y) becomes (-y, -x).
};

inline constexpr std::array all_transforms{
    Transform::identity, Transform::rot90,  Transform::rot180,  Transform::rot270,
    Transform::flip_x,   Transform::flip_y, Transform::swap_xy, Transform::swap_xy_flip};

/// Returns the name of a transform, such as "flip_x".
[[nodiscard]] std::string_view name(Transform transform);
/// Returns the transform of this name, ignoring case and punctuation, or throws InputError. It also
/// knows Golly's and lifelib's "rccw", "flip", "rcw" and "transpose".
[[nodiscard]] Transform parse_transform(std::string_view name);

/// Returns the place to which a transform takes a cell.
constexpr Cell transformed(Cell cell, Transform transform) {
  const auto [x, y] = cell;
  switch (transform) {
    case Transform::rot90: return {y, -x};
    case Transform::rot180: return {-x, -y};
    case Transform::rot270: return {-y, x};
    case Transform::flip_x: return {-x, y};
    case Transform::flip_y: return {x, -y};
    case Transform::swap_xy: return {y, x};
    case Transform::swap_xy_flip: return {-y, -x};
    case Transform::identity: break;
  }
  return cell;
}

/// The width and height of a rectangle.
struct Size {
  std::int64_t width = 0;
  std::int64_t height = 0;
  bool operator==(const Size&) const = default;
};

/// A rectangle of cells, given by its top-left cell and its size.
struct Box {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;

  /// Returns the top-left cell.
  [[nodiscard]] constexpr Cell corner() const { return {x, y}; }
  [[nodiscard]] constexpr Size size() const { return {width, height}; }
  /// Returns the first column to the right of the box.
  [[nodiscard]] constexpr std::int64_t right() const { return x + width; }
  /// Returns the first row below the box.
  [[nodiscard]] constexpr std::int64_t bottom() const { return y + height; }
  /// Whether the box has no cells.
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
  /// Whether the cell is inside this box.
  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return x <= cell.x && cell.x < right() && y <= cell.y && cell.y < bottom();
  }
  /// Whether all of the other box is inside this one.
  [[nodiscard]] constexpr bool contains(Box other) const {
    return x <= other.x && other.right() <= right() && y <= other.y && other.bottom() <= bottom();
  }
  bool operator==(const Box&) const = default;
};

/// The box of all cells whose coordinates are within `max_coordinate`.
inline constexpr Box everywhere{-max_coordinate, -max_coordinate, (2 * max_coordinate) + 1,
                                (2 * max_coordinate) + 1};

/// Returns the cells that are in both boxes. The result is empty if they do not overlap.
constexpr Box intersection(Box a, Box b) {
  const std::int64_t x = std::max(a.x, b.x);
  const std::int64_t y = std::max(a.y, b.y);
  return {x, y, std::max(x, std::min(a.right(), b.right())) - x,
          std::max(y, std::min(a.bottom(), b.bottom())) - y};
}

/// Returns the smallest box that contains both boxes.
constexpr Box enclosing(Box a, Box b) {
  const std::int64_t x = std::min(a.x, b.x);
  const std::int64_t y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// Returns the box moved by an offset.
constexpr Box moved(Box box, Offset by) {
  return {box.x + by.dx, box.y + by.dy, box.width, box.height};
}

/// Returns the box with a margin of this many cells on every side.
constexpr Box widened(Box box, std::int64_t margin) {
  return {box.x - margin, box.y - margin, box.width + (2 * margin), box.height + (2 * margin)};
}

/// A rectangle like Box, but one that may lie or reach beyond 64-bit coordinates.
struct Bounds {
  Count x;
  Count y;
  Count width;
  Count height;

  /// Converts a Box.
  [[nodiscard]] static Bounds of(Box box) { return {box.x, box.y, box.width, box.height}; }
  /// Returns the same rectangle as a Box, or none if it does not lie within `everywhere`.
  [[nodiscard]] std::optional<Box> to_box() const;
  bool operator==(const Bounds&) const = default;
};

}  // namespace life
