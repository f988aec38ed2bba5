// Pictures made of characters. A character stands for 2 x 4 pixels, which are about square.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "picture/ink.h"
#include "picture/viewport.h"

namespace life {

inline constexpr Pixel glyph_size{2, 4};

enum class Alphabet : std::uint8_t { ascii, unicode };

struct Glyph {
  char32_t shape = ' ';
  Ink ink = ink::alive;        ///< The shape is alive, outside the grid, or in a state from 2 on.
  Ink background = ink::dead;  ///< The rest of the character is dead, or in a state from 2 on.
  bool operator==(const Glyph&) const = default;
};

/// Row after row: full blocks, half blocks, braille or shades, as the viewport zooms out. Its
/// pitch is a power of two, and its blocks line up with the characters.
std::vector<Glyph> glyphs_of(const Raster& raster, const Viewport& viewport, Alphabet alphabet);

/// A bar for each height from 0 to 1, in UTF-8.
std::string sparkline(std::span<const double> heights, Alphabet alphabet);

}  // namespace life
