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
  empty = 0,              ///< The empty square, of any level.
  layered = 0xffff'fffc,  ///< Marks a Quad as a `layered_square`.
  key = 0xffff'fffd,      ///< Marks a Quad as a `partial_step_key` or a `lanes_key`.
  pending = 0xffff'fffe,  ///< Stands for a future that some thread is computing.
  unknown = 0xffff'ffff,  ///< Stands for a future that has not been computed.
};

constexpr bool is_leaf(NodeId id) { return (static_cast<std::uint32_t>(id) & 1) != 0; }
/// Whether an id names a node, and is not one of the special values.
constexpr bool is_square(NodeId id) { return id < NodeId::layered; }
constexpr std::uint32_t index_of(NodeId id) { return static_cast<std::uint32_t>(id) >> 1; }
constexpr NodeId branch_id(std::uint32_t index) { return NodeId{2 * index}; }
constexpr NodeId leaf_id(std::uint32_t index) { return NodeId{(2 * index) + 1}; }

/// The quarters of a square, in reading order: north-west, north-east, south-west, south-east.
using Quad = std::array<NodeId, 4>;

/// Returns the five squares that straddle the lines between four quarters, in reading order. With
/// the quarters, they are the *nine parts* of a square.
constexpr std::array<Quad, 5> middle_parts(Quad nw, Quad ne, Quad sw, Quad se) {
  return {Quad{nw[1], ne[0], nw[3], ne[2]},
          {nw[2], nw[3], sw[0], sw[1]},
          {nw[3], ne[2], sw[1], se[0]},
          {ne[2], ne[3], se[0], se[1]},
          {sw[1], se[0], sw[3], se[2]}};
}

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

/// Starts to bring a leaf into the cache.
inline void prefetch(const Leaf& leaf) {
  __builtin_prefetch(&leaf.rows.front());
  __builtin_prefetch(&leaf.rows.back());
}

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
  return {square, NodeId::key, NodeId{stride.odd}, shift_and_phase};
}

/// Returns the key whose future holds the Lanes of a square along one axis. It differs from every
/// `partial_step_key`, as no stride of 0 is memoised.
constexpr Quad lanes_key(NodeId square, std::uint32_t axis) {
  return {square, NodeId::key, NodeId{0}, NodeId{axis}};
}

/// Returns the branch that stands for two squares laid over each other: see stream/layers.h.
constexpr Quad layered_square(NodeId rest, NodeId southbound) {
  return {rest, southbound, NodeId::layered, NodeId::empty};
}
constexpr bool is_layered(const Quad& quad) { return quad[2] == NodeId::layered; }

/// Returns how many of a Quad's entries, from the first, are ids of nodes.
constexpr std::size_t links_in(const Quad& quad) {
  if (quad[1] == NodeId::key) return 1;
  return is_layered(quad) ? 2 : 4;
}

}  // namespace life::hash
