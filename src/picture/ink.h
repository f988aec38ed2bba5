// A picture holds an *ink* for each pixel: a number that says what is there. A palette gives it a
// colour.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/bits.h"
#include "life/pattern.h"

namespace life {

using Ink = std::uint16_t;

namespace ink {

inline constexpr Ink dead = 0;
/// Between these two lie the shades of a block that is partly alive.
inline constexpr Ink alive = 127;
/// Cells that have changed since the generation before.
inline constexpr Ink born = 128;
inline constexpr Ink died = 129;
inline constexpr Ink label = 130;
inline constexpr Ink line = 131;
inline constexpr Ink outside = 132;
/// States 3 to 255 follow this one.
inline constexpr Ink state_2 = 133;

/// For the share of a block's cells that live. However few they are, they show.
Ink of_density(double density);

constexpr Ink of_state(State state) {
  if (state < 2) return state == 0 ? dead : alive;
  return static_cast<Ink>(state_2 + state - 2);
}

}  // namespace ink

/// Rows of ink.
struct Raster {
  Raster(int columns, int rows)
      : width(columns),
        height(rows),
        inks(clamped_size(static_cast<std::uint64_t>(std::int64_t{columns} * rows))) {}

  [[nodiscard]] std::span<Ink> row(std::int64_t y) {
    return std::span(inks).subspan(static_cast<std::size_t>(y * width),
                                   static_cast<std::size_t>(width));
  }
  [[nodiscard]] std::span<const Ink> row(std::int64_t y) const {
    return std::span(inks).subspan(static_cast<std::size_t>(y * width),
                                   static_cast<std::size_t>(width));
  }
  [[nodiscard]] Ink at(std::int64_t x, std::int64_t y) const {
    return inks[static_cast<std::size_t>((y * width) + x)];
  }

  int width;
  int height;
  std::vector<Ink> inks;
};

}  // namespace life
