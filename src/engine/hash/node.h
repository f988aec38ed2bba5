// The nodes of HashLife's quadtrees. A square of level k has a side of 2^k cells.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace life::hash {

/// The level of the smallest squares, which hold cells and not other squares.
inline constexpr int leaf_level = 5;
inline constexpr std::size_t leaf_side = std::size_t{1} << leaf_level;
/// The level of a square of four leaves. Its future is computed by the kernel, not by recursion.
inline constexpr int base_level = leaf_level + 1;

/// A node's place in the arena, which is odd for a leaf and even for a branch. Equal squares have
/// equal ids, which is known as hash consing.
enum class NodeId : std::uint32_t {
  empty = 0,                   ///< The empty square, of any level.
  partial_step = 0xffff'fffd,  ///< Marks a Quad as a `partial_step_key`.
  pending = 0xffff'fffe,       ///< Stands for a future that some thread is computing.
  unknown = 0xffff'ffff,       ///< Stands for a future that has not been computed.
};

constexpr bool is_leaf(NodeId id) { return (static_cast<std::uint32_t>(id) & 1) != 0; }
/// Whether an id names a node, and is not one of the special values.
constexpr bool is_square(NodeId id) { return id < NodeId::partial_step; }
constexpr std::uint32_t index_of(NodeId id) { return static_cast<std::uint32_t>(id) >> 1; }
constexpr NodeId branch_id(std::uint32_t index) { return NodeId{2 * index}; }
constexpr NodeId leaf_id(std::uint32_t index) { return NodeId{(2 * index) + 1}; }

/// The quarters of a square, in reading order: north-west, north-east, south-west, south-east.
using Quad = std::array<NodeId, 4>;

/// A square that is made of four smaller ones.
struct Branch {
  Quad quad;
  /// The memoised result: the square of half the side at this one's centre, after as many
  /// generations as a quarter of this one's side.
  NodeId future;
};

/// A square of 32 x 32 bits.
struct alignas(64) Leaf {
  std::array<std::uint32_t, leaf_side> rows;
  bool operator==(const Leaf&) const = default;
};

/// A number of generations, `odd` times 2^`shift`, which may be astronomic. It is 0 if `odd` is.
struct Stride {
  std::uint32_t odd = 0;
  int shift = 0;

  /// Returns the number of binary digits in the stride.
  [[nodiscard]] constexpr int digits() const {
    return static_cast<int>(std::bit_width(odd)) + shift;
  }
  /// Returns the stride modulo 2^`bit`.
  [[nodiscard]] constexpr Stride below(int bit) const {
    if (bit <= shift) return {};
    return bit - shift >= 32 ? *this : Stride{odd & ((1U << (bit - shift)) - 1), shift};
  }
  /// Whether this binary digit of the stride is 1.
  [[nodiscard]] constexpr bool has(int bit) const { return below(bit + 1).odd != below(bit).odd; }
};

/// Returns the key under which the result of advancing a square by less than a quarter of its side
/// is memoised. A branch has room for only its full future, so such a result is kept as the future
/// of this key, which is stored like a branch. It names the square, the stride, and which of an
/// alternating world's two phases the stride starts in.
constexpr Quad partial_step_key(NodeId square, Stride stride, bool second_phase) {
  if (square == NodeId::empty) return {};
  const auto shift_and_phase = static_cast<NodeId>((2 * stride.shift) + (second_phase ? 1 : 0));
  return {square, NodeId::partial_step, NodeId{stride.odd}, shift_and_phase};
}

/// Returns how many of a Quad's entries, from the first, are ids of nodes.
constexpr std::size_t links_in(const Quad& quad) { return quad[1] == NodeId::partial_step ? 1 : 4; }

}  // namespace life::hash
