// Which cells a picture shows. It is made of *blocks*: single cells, or when zoomed out, aligned
// squares of 2^level cells a side. A block is at least a pixel, so there are never more blocks than
// pixels. Positions are Counts, as a pattern may reach beyond 64-bit coordinates.
#pragma once

#include <cstddef>
#include <optional>

#include "life/count.h"
#include "life/geometry.h"

namespace life {

/// From a picture's top-left corner.
struct Pixel {
  int x = 0;
  int y = 0;
  bool operator==(const Pixel&) const = default;
};

/// One direction of a viewport.
struct Axis {
  /// Positions have this many binary digits of a cell.
  static constexpr std::size_t fraction_bits = 16;

  int pixels = 1;
  Count start{};          ///< the position of the picture's edge
  double pitch = 1;       ///< pixels to a block: 1 or more
  std::size_t level = 0;  ///< the same on both axes

  /// The length of so many pixels, as a difference of positions.
  [[nodiscard]] Count span(double length) const;
  [[nodiscard]] Count cell_at(int pixel) const;
  /// Where a cell begins. Far outside the picture, it tells only on which side.
  [[nodiscard]] double pixel_of(const Count& cell) const;
  [[nodiscard]] Count block_of(const Count& cell) const { return cell / (Count(1) << level); }

  bool operator==(const Axis&) const = default;
};

struct Viewport {
  Axis across;
  Axis down;

  [[nodiscard]] std::size_t level() const { return across.level; }
  /// None beyond `everywhere`.
  [[nodiscard]] std::optional<Cell> cell_at(Pixel pixel) const;
  /// All the blocks that show, even in part.
  [[nodiscard]] Bounds cells() const;
  /// A viewport that shows, in the same place, the cells that are this much further on.
  [[nodiscard]] Viewport shifted(Offset by) const;

  bool operator==(const Viewport&) const = default;
};

}  // namespace life
