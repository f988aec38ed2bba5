#include "picture/ink.h"

#include <cmath>

namespace life {

// The cube root spreads out the low densities, where most patterns are: a settled soup is 3% alive.
Ink ink::of_density(double density) {
  constexpr double faintest = 0.3;
  return static_cast<Ink>(std::round(alive * std::lerp(faintest, 1.0, std::cbrt(density))));
}

}  // namespace life
