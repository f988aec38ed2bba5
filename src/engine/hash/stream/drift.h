// Recognises spaceships in a tile of cells, without knowing their shapes. Cells *drift* if four
// generations only shift them, as they do a glider and the three standard spaceships.
#pragma once

#include <array>
#include <cstdint>

#include "engine/hash/kernel.h"
#include "engine/hash/stream/kernel.h"

namespace life::hash {

/// The number of generations in which drifting cells come back to their shape.
inline constexpr int drift_period = 4;

/// The shift that drifting cells make in one period, for each of the four axes along which they can
/// travel. Due east counts as southbound. The northbound shifts are the opposites of these.
inline constexpr auto southbound_shifts = std::to_array<Offset>({{1, 1}, {-1, 1}, {0, 2}, {2, 0}});

/// A set of axes, with a bit for each element of `southbound_shifts`.
using Axes = std::uint8_t;
inline constexpr Axes all_axes = 0b1111;

/// The directions in which all the cells of a square drift. The rim is not looked at, because four
/// generations later it depends on cells outside. So an empty square drifts in every direction.
struct Drift {
  Axes southbound = all_axes;
  Axes northbound = all_axes;

  [[nodiscard]] bool exists() const { return (southbound | northbound) != 0; }
  /// Keeps only the directions that the other has too.
  void restrict_to(Drift other) {
    southbound &= other.southbound;
    northbound &= other.northbound;
  }
};

/// Runs tiles under a two-state birth/survival rule, to see what drifts in them.
class DriftFinder {
 public:
  DriftFinder(const KernelRule& rule, Simd simd)
      : rule_(rule), step_(tile_kernel_for(simd)), find_shifted_(shift_kernel_for(simd)) {}

  /// Returns a tile after some generations, each of which spoils one more cell around the rim.
  [[nodiscard]] Tile advanced(Tile cells, int generations) const {
    step_(rule_, generations, cells);
    return cells;
  }
  /// Returns the directions in which all of a tile drifts.
  [[nodiscard]] Drift drift_of(const Tile& cells) const;
  /// Returns the cells in the central quarter of a tile that seem to belong to spaceships with this
  /// shift, given the tile one period `later`.
  [[nodiscard]] Leaf ships_in(const Tile& cells, const Tile& later, Offset shift) const {
    return find_shifted_(cells, later, shift);
  }

 private:
  KernelRule rule_;
  TileKernel step_;
  ShiftKernel find_shifted_;
};

/// Returns the central quarter of a tile.
Leaf centre_of(const Tile& cells);

}  // namespace life::hash
