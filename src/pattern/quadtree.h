// The tree behind Pattern. A node of level k is a square of side 2^k: a leaf of 64 x 64 packed
// cells, or a branch with four children. Nodes never change and own their children, so one node
// may stand in many places, in many patterns and on many threads, with no global table.
//
// Equal cells always give the same shape of tree, which makes comparing and hashing simple:
//  - an empty square is a null pointer, never a node;
//  - a leaf has no more bit planes than its highest state needs;
//  - a root is the smallest branch, centred on the origin, that holds every cell.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "base/bits.h"
#include "life/geometry.h"
#include "life/pattern.h"

namespace life::quadtree {

inline constexpr int leaf_level = 6;
inline constexpr std::int64_t leaf_side = std::int64_t{1} << leaf_level;
/// A root of this level just covers `everywhere`.
inline constexpr int coordinate_level = 63;

/// A leaf's cells: plane p holds bit p of each state.
class Planes {
 public:
  [[nodiscard]] std::size_t size() const { return 1 + upper_.size(); }
  const Tile& operator[](std::size_t plane) const { return plane == 0 ? low_ : upper_[plane - 1]; }
  /// Adds empty planes as far as this one.
  Tile& edit(std::size_t plane);
  void drop_empty_planes();

  /// The cells that are in any non-zero state: all of them, or those of one row.
  [[nodiscard]] Tile occupied() const;
  [[nodiscard]] Word occupied(std::size_t row) const;
  [[nodiscard]] State state(std::size_t column, std::size_t row) const;
  bool operator==(const Planes&) const = default;

 private:
  Tile low_{};
  std::vector<Tile> upper_;
};

struct Node {
  static constexpr std::uint64_t too_many = std::numeric_limits<std::uint64_t>::max();

  int level = leaf_level;
  State highest_state = 0;
  std::uint64_t population = 0;  ///< `too_many` if it does not fit
  std::uint64_t hash = 0;
};

using NodeRef = std::shared_ptr<const Node>;

/// In reading order, so bit 0 of an index means east and bit 1 south.
using Quad = std::array<NodeRef, 4>;
inline constexpr std::size_t east = 1;
inline constexpr std::size_t south = 2;

struct Leaf : Node {
  Planes planes;
};

struct Branch : Node {
  Quad children;
};

/// Both give null for an empty square.
NodeRef make_leaf(Planes planes);
NodeRef make_branch(Quad children);

const Planes& planes_of(const Node& leaf);
/// An empty square has four empty children.
const Quad& children_of(const NodeRef& branch);

/// The square of the given level that has the same centre: padded, or cut down.
NodeRef centred(NodeRef branch, int level);

struct Access {
  static const NodeRef& root(const Pattern& pattern) { return pattern.root_; }
  /// The pattern of a branch whose centre is the origin.
  static Pattern pattern(NodeRef branch);
};

struct PlacedNode {
  Cell corner;
  NodeRef node;
};

/// The pattern of these leaves, whose corners are distinct multiples of `leaf_side`.
Pattern assemble(std::vector<PlacedNode> leaves);

/// Visits each row of leaves from the top, its leaves from the left. Throws InputError if the
/// pattern reaches beyond 64-bit coordinates.
void for_each_strip(const Pattern& pattern,
                    const std::function<void(std::span<const PlacedNode>)>& visit);

struct LeafCount {
  double distinct = 0;  ///< each shared one once
  double expanded = 0;  ///< in every place where it stands, which may be more than 2^64
};
LeafCount count_leaves(const Pattern& pattern);

/// Besides its cells a leaf pays for its header, a third of a branch, and its place in the list
/// that it is assembled from.
constexpr std::size_t bytes_per_leaf(std::size_t planes) { return (planes * sizeof(Tile)) + 160; }

/// About the memory that a pattern takes, if it shares nothing with another.
std::size_t bytes_held(const Pattern& pattern);

/// About the most memory that a pattern within a box of this size takes.
double bytes_for(Size size, std::size_t planes);

}  // namespace life::quadtree
