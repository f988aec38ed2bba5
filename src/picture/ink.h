// A picture holds a byte for each pixel, which says what is there. A palette gives it a colour.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "life/pattern.h"

namespace life {

using Ink = std::uint8_t;

namespace ink {

inline constexpr Ink dead = 0;
/// Between these two lie the shades of a block that is partly alive.
inline constexpr Ink alive = 127;
/// The ages of a dying cell, in a Generations rule.
inline constexpr Ink first_dying = 128;
inline constexpr Ink last_dying = 250;
/// Cells that have changed since the generation before.
inline constexpr Ink born = 251;
inline constexpr Ink died = 252;
inline constexpr Ink label = 253;
inline constexpr Ink line = 254;
inline constexpr Ink outside = 255;

/// For the share of a block's cells that live. However few they are, they show.
Ink of_density(double density);
Ink of_state(State state, int states);

}  // namespace ink

/// Rows of ink.
struct Raster {
  Raster(int columns, int rows)
      : width(columns),
        height(rows),
        inks(static_cast<std::size_t>(std::int64_t{columns} * rows)) {}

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

/// 0xRRGGBB.
using Colour = std::uint32_t;

struct Colours {
  Colour dead;
  Colour alive;
  Colour dying;  ///< at first; it fades towards `dead`
  Colour line;
  Colour outside;
};

inline constexpr Colours light_colours{0xffffff, 0x000000, 0x2f6fd0, 0xc8c8c8, 0xb4b8be};
inline constexpr Colours dark_colours{0x101214, 0xf4f4f4, 0x5a9cf8, 0x30343a, 0x3c4046};

/// Reads "light", "dark", or "ALIVE,DEAD" and perhaps ",LINES", each a name or "#rrggbb".
/// Throws InputError.
Colours parse_colours(std::string_view text);

Colour blend(Colour from, Colour to, double share);

using Palette = std::array<Colour, 256>;
Palette palette_of(const Colours& colours);

}  // namespace life
