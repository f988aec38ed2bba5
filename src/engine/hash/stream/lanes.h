// A *lane* is a line along which cells drift. Lanes are numbered across their axis, and lane 0
// passes through the top-left cell of a square.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "engine/hash/node.h"
#include "life/geometry.h"

namespace life::hash {

/// The level of the largest square whose lanes have 32-bit numbers.
inline constexpr int highest_lane_level = 29;

/// The lanes of one axis on which a square has cells, and perhaps some others. It is as large as a
/// Leaf, so that the store can keep it as one.
class Lanes {
 public:
  /// Returns the lanes of a leaf's cells. `axis` is an element of `southbound_shifts`.
  static Lanes of_leaf(const Leaf& leaf, Offset axis);
  /// Returns the lanes of a square of this level, given those of its quarters.
  static Lanes of_branch(const std::array<Lanes, 4>& quarters, int level, Offset axis);

  /// Whether cells that drift on these lanes can never affect those that drift on the others.
  [[nodiscard]] bool are_clear_of(const Lanes& others) const;

 private:
  /// The lanes from `first` up to, but not including, `end`.
  struct Range {
    std::int32_t first = 0;
    std::int32_t end = 0;
  };
  static constexpr std::size_t max_ranges = sizeof(Leaf) / sizeof(Range);

  [[nodiscard]] std::span<const Range> ranges() const;

  std::array<Range, max_ranges> ranges_{};  // These are in order, and the unused ones are last.
};

}  // namespace life::hash
