// Describes how cells with more than two states are held in a tree that knows only bits. A leaf's
// 1024 bits then hold fewer cells, plane after plane, as if each cell were *magnified* to 2 x 2 or
// 4 x 4 bits. To the recursion that is just a larger pattern, in which a signal travels 2 or 4 bits
// in a generation.
//
// A rule that must be looked up is magnified too. Its cells cost so much that smaller squares,
// which are met again more often, are worth their greater number.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/bits.h"
#include "engine/hash/node.h"
#include "engine/kernel/kernel_rule.h"

namespace life::hash {

/// The arrangement of cells within a leaf, for one rule.
struct LeafFormat {
  explicit LeafFormat(const KernelRule& rule)
      : LeafFormat(rule.planes, (rule.is_plain() ? 0 : 1) + (rule.planes > 4 ? 1 : 0)) {}
  constexpr LeafFormat(std::size_t state_planes, int levels)
      : planes(state_planes), magnification(levels), side(leaf_side >> levels) {}

  /// Returns the cells of one row of one bit plane.
  [[nodiscard]] constexpr Word row(const Leaf& leaf, std::size_t plane, std::size_t y) const {
    const std::size_t bit = ((plane * side) + y) * side;
    return (leaf.rows[bit / leaf_side] >> (bit % leaf_side)) & mask();
  }
  /// Sets the cells of a row, which must be empty. Cells beyond its end are left out.
  constexpr void set_row(Leaf& leaf, std::size_t plane, std::size_t y, Word cells) const {
    const std::size_t bit = ((plane * side) + y) * side;
    leaf.rows[bit / leaf_side] |= static_cast<std::uint32_t>((cells & mask()) << (bit % leaf_side));
  }

  std::size_t planes;  ///< The number of bits in a state.
  int magnification;   ///< The number of levels of the tree that lie within one cell.
  std::size_t side;    ///< The side of a leaf, in cells.

 private:
  [[nodiscard]] constexpr Word mask() const { return (Word{1} << side) - 1; }
};

}  // namespace life::hash
