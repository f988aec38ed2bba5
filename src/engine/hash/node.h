// What HashLife's trees are made of. A square of level k has a side of 2^k.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace life::hash {

inline constexpr int leaf_level = 5;
inline constexpr std::size_t leaf_side = std::size_t{1} << leaf_level;
/// Four leaves: the squares whose futures come from gates, not from smaller squares.
inline constexpr int base_level = leaf_level + 1;

/// A place in the arena: odd for a leaf, even for a branch. Equal squares have equal ids.
enum class NodeId : std::uint32_t {
  empty = 0,                   ///< at every level
  partial_step = 0xffff'fffd,  ///< marks a Quad as a question
  pending = 0xffff'fffe,       ///< a future that some thread is working on
  unknown = 0xffff'ffff,       ///< a future that none has asked for
};

constexpr bool is_leaf(NodeId id) { return (static_cast<std::uint32_t>(id) & 1) != 0; }
constexpr bool is_square(NodeId id) { return id < NodeId::partial_step; }
constexpr std::uint32_t index_of(NodeId id) { return static_cast<std::uint32_t>(id) >> 1; }
constexpr NodeId branch_id(std::uint32_t index) { return NodeId{2 * index}; }
constexpr NodeId leaf_id(std::uint32_t index) { return NodeId{(2 * index) + 1}; }

/// In reading order: north-west, north-east, south-west, south-east.
using Quad = std::array<NodeId, 4>;

struct Branch {
  Quad quad;
  /// The square of half the side at its centre, a quarter of the side in generations later.
  NodeId future;
};

struct alignas(64) Leaf {
  std::array<std::uint32_t, leaf_side> rows;
  bool operator==(const Leaf&) const = default;
};

/// A number of generations: `odd` times 2^`shift`, or none.
struct Stride {
  std::uint32_t odd = 0;
  int shift = 0;

  [[nodiscard]] constexpr int digits() const {
    return static_cast<int>(std::bit_width(odd)) + shift;
  }
  /// What is left of it when every power of two from 2^`bit` up is taken away.
  [[nodiscard]] constexpr Stride below(int bit) const {
    if (bit <= shift) return {};
    return bit - shift >= 32 ? *this : Stride{odd & ((1U << (bit - shift)) - 1), shift};
  }
  [[nodiscard]] constexpr bool has(int bit) const { return below(bit + 1).odd != below(bit).odd; }
};

/// A branch has room for one future. A nearer one is kept as the future of a *question*, which is
/// stored like a branch but names a square, a stride, and which of a blinking background's two
/// phases the stride starts in.
constexpr Quad partial_step_key(NodeId square, Stride stride, bool second_phase) {
  if (square == NodeId::empty) return {};
  const auto shift_and_phase = static_cast<NodeId>((2 * stride.shift) + (second_phase ? 1 : 0));
  return {square, NodeId::partial_step, NodeId{stride.odd}, shift_and_phase};
}

/// How many of a Quad's entries, from the first, are ids.
constexpr std::size_t links_in(const Quad& quad) { return quad[1] == NodeId::partial_step ? 1 : 4; }

}  // namespace life::hash
