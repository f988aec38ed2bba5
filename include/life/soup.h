// Soups, which are rectangles of random cells.
#pragma once

#include <cstdint>

#include "life/geometry.h"
#include "life/pattern.h"

namespace life {

/// Returns a pattern in which each cell of `box` is alive with probability `density`.
///
/// A cell's state depends only on the seed, the density, and its column and row within the box,
/// so every machine and every release makes the same soup, and a smaller soup is the top-left
/// part of a larger one. With one seed, raising the density only adds cells.
/// Throws InputError unless the density is from 0 to 1.
[[nodiscard]] Pattern random_soup(Box box, double density, std::uint64_t seed);

}  // namespace life
