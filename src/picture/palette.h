// The colour of each ink.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "life/world.h"
#include "picture/ink.h"

namespace life {

/// 0xRRGGBB.
using Colour = std::uint32_t;

struct Colours {
  Colour dead;
  Colour alive;
  Colour dying;  ///< State 2 of a Generations rule. Later states fade towards `dead`.
  Colour line;
  Colour outside;
};

inline constexpr Colours light_colours{0xffffff, 0x000000, 0x2f6fd0, 0xc8c8c8, 0xb4b8be};
inline constexpr Colours dark_colours{0x101214, 0xf4f4f4, 0x5a9cf8, 0x30343a, 0x3c4046};

/// Reads "light", "dark", or "ALIVE,DEAD" and perhaps ",LINES", each a name or "#rrggbb".
/// Throws InputError.
Colours parse_colours(std::string_view text);

Colour blend(Colour from, Colour to, double share);
/// The square of the distance between two colours, in RGB.
int squared_distance(Colour a, Colour b);

/// A colour for each ink, up to that of the last state.
using Palette = std::vector<Colour>;

/// Every state of the world gets a colour of its own, and so do births and deaths. The states of a
/// Generations rule fade with age. Those of a rule that cannot be run get contrasting hues.
Palette palette_of(const Colours& colours, const World& world = {});

}  // namespace life
