#include "picture/ink.h"

#include <algorithm>
#include <cmath>

namespace life {

Colour blend(Colour from, Colour to, double share) {
  Colour mixed = 0;
  for (const int shift : {0, 8, 16}) {
    const double channel = std::lerp((from >> shift) & 0xff, (to >> shift) & 0xff, share);
    mixed |= static_cast<Colour>(std::lround(channel)) << shift;
  }
  return mixed;
}

// The root spreads out the low densities, where most patterns are: ash is 3% alive.
Ink ink::of_density(double density) {
  constexpr double faintest = 0.3;
  return static_cast<Ink>(std::round(alive * std::lerp(faintest, 1.0, std::cbrt(density))));
}

Ink ink::of_state(State state, int states) {
  if (state < 2) return state == 0 ? dead : alive;
  const int ages = std::max<int>(states - 1, state) - 1;
  return static_cast<Ink>(first_dying + ((state - 2) * (last_dying - first_dying) / ages));
}

Palette palette_of(const Colours& colours) {
  Palette palette{};
  for (Ink shade = ink::dead; shade <= ink::alive; ++shade)
    palette[shade] = blend(colours.dead, colours.alive, 1.0 * shade / ink::alive);
  for (Ink age = ink::first_dying; age <= ink::last_dying; ++age) {
    const double faded = 0.9 * (age - ink::first_dying) / (ink::last_dying - ink::first_dying);
    palette[age] = blend(colours.dying, colours.dead, faded);
  }
  // Green and vermilion differ in brightness too, for those who cannot tell the hues apart.
  const Colour green = (colours.alive >> 8) & 0xff;
  const bool cells_are_green =
      green > (colours.alive >> 16) + 64 && green >= (colours.alive & 0xff);
  palette[ink::born] = cells_are_green ? 0x2f6fd0 : 0x009e73;
  palette[ink::died] = blend(0xe8401c, colours.dead, 0.6);
  palette[ink::label] = blend(colours.alive, colours.dead, 0.25);
  palette[ink::line] = colours.line;
  palette[ink::outside] = colours.outside;
  return palette;
}

}  // namespace life
