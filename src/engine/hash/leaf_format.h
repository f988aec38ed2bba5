// Describes how cells with more than two states are held in a tree that knows only bits. A leaf's
// 1024 bits then hold fewer cells, as if each cell were *magnified* to a square of bits. To the
// recursion that is just a larger pattern, in which a signal travels that many bits in a
// generation.
//
// A rule that must be looked up is magnified too. Its cells cost so much that smaller squares,
// which are met again more often, are worth their greater number.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/bits.h"
#include "engine/hash/node.h"
#include "engine/kernel/kernel_rule.h"
#include "pattern/byte_cells.h"

namespace life::hash {

/// The arrangement of cells within a leaf, for one rule. The bit kernels have their cells plane
/// after plane, and a CellStepper has a byte for each cell.
struct LeafFormat {
  explicit LeafFormat(const KernelRule& rule)
      : LeafFormat(rule.planes, (rule.is_plain() ? 0 : 1) + (rule.planes > 4 ? 1 : 0)) {}
  constexpr LeafFormat(std::size_t state_planes, int levels, bool in_bytes = false)
      : planes(state_planes),
        magnification(levels),
        side(leaf_side >> levels),
        has_bytes(in_bytes) {}

  /// Returns the bytes of one row, if the format `has_bytes`.
  [[nodiscard]] const State* bytes(const Leaf& leaf, std::size_t y) const {
    return std::bit_cast<const State*>(leaf.rows.data()) + (y * side);
  }
  [[nodiscard]] State* bytes(Leaf& leaf, std::size_t y) const {
    return std::bit_cast<State*>(leaf.rows.data()) + (y * side);
  }

  /// Returns the cells of one row of one bit plane.
  [[nodiscard]] Word row(const Leaf& leaf, std::size_t plane, std::size_t y) const {
    if (has_bytes) return bits_from_bytes(eight_bytes(leaf, y) >> plane) & mask();
    const std::size_t bit = ((plane * side) + y) * side;
    return (leaf.rows[bit / leaf_side] >> (bit % leaf_side)) & mask();
  }
  /// Sets the cells of a row, which must be empty. Cells beyond its end are left out.
  void set_row(Leaf& leaf, std::size_t plane, std::size_t y, Word cells) const {
    if (has_bytes) {
      const Word states = eight_bytes(leaf, y) | (bytes_from_bits(cells & mask()) << plane);
      std::memcpy(bytes(leaf, y), &states, sizeof states);
      return;
    }
    const std::size_t bit = ((plane * side) + y) * side;
    leaf.rows[bit / leaf_side] |= static_cast<std::uint32_t>((cells & mask()) << (bit % leaf_side));
  }

  std::size_t planes;  ///< The number of bits in a state.
  int magnification;   ///< The number of levels of the tree that lie within one cell.
  std::size_t side;    ///< The side of a leaf, in cells. With bytes, it is at most 8.
  bool has_bytes;

 private:
  [[nodiscard]] constexpr Word mask() const { return (Word{1} << side) - 1; }
  [[nodiscard]] Word eight_bytes(const Leaf& leaf, std::size_t y) const {
    Word states = 0;
    std::memcpy(&states, bytes(leaf, y), sizeof states);
    return states;
  }
};

}  // namespace life::hash
