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

/// The level of a leaf, which is 2^6 cells a side.
inline constexpr int leaf_level = 6;
inline constexpr std::int64_t leaf_side = std::int64_t{1} << leaf_level;
/// The level of the smallest root that covers `everywhere`.
inline constexpr int coordinate_level = 63;

/// The cells of a leaf, stored as bit planes: plane p holds bit p of each cell's state.
class Planes {
 public:
  /// Returns the number of planes, which is at least 1.
  [[nodiscard]] std::size_t size() const { return 1 + upper_.size(); }
  const Tile& operator[](std::size_t plane) const { return plane == 0 ? low_ : upper_[plane - 1]; }
  /// Returns a plane for writing. Empty planes are first added up to it, if necessary.
  Tile& edit(std::size_t plane);
  /// Removes the empty planes at the top, but never plane 0.
  void drop_empty_planes();

  /// Returns a bit for each cell that is in a non-zero state.
  [[nodiscard]] Tile occupied() const;
  /// Returns a bit for each cell of one row that is in a non-zero state.
  [[nodiscard]] Word occupied(std::size_t row) const;
  /// Returns a bit for each cell that is in this state, which must not be 0.
  [[nodiscard]] Tile in_state(State wanted) const;
  /// Returns the state of one cell.
  [[nodiscard]] State state(std::size_t column, std::size_t row) const;
  bool operator==(const Planes&) const = default;

 private:
  Tile low_{};
  std::vector<Tile> upper_;
};

/// What leaves and branches have in common. The level tells which of the two a node is.
struct Node {
  /// Stands for any population that does not fit 64 bits.
  static constexpr std::uint64_t too_many = std::numeric_limits<std::uint64_t>::max();

  int level = leaf_level;
  State highest_state = 0;
  std::uint64_t population = 0;  ///< The number of non-zero cells, or `too_many`.
  /// A hash of the cells, which does not depend on the node's position.
  std::uint64_t hash = 0;
  double leaves = 0;  ///< The number of leaves in the square, counting a shared one in every place.
};

/// A shared pointer to a node. It is null for an empty square.
using NodeRef = std::shared_ptr<const Node>;

/// The four children of a branch, in reading order. Bit 0 of an index means east, and bit 1 south.
using Quad = std::array<NodeRef, 4>;
inline constexpr std::size_t east = 1;
inline constexpr std::size_t south = 2;

/// A node of `leaf_level`, which holds cells.
struct Leaf : Node {
  Planes planes;
};

/// A node above `leaf_level`, which holds four nodes of the level below.
struct Branch : Node {
  Quad children;
};

/// Returns a leaf with these cells, or null if they are all dead.
NodeRef make_leaf(Planes planes);
/// Returns a branch with these children, or null if they are all null.
NodeRef make_branch(Quad children);

/// Returns the cells of a node, which must be a leaf.
const Planes& planes_of(const Node& leaf);
/// Returns the children of a branch. A null branch has four null children.
const Quad& children_of(const NodeRef& branch);

/// Returns the square of the given level with the same centre, by padding or cropping the branch.
NodeRef centred(NodeRef branch, int level);

/// Lets the library's own code convert between a Pattern and its tree.
struct Access {
  /// Returns the pattern's root, which is null for an empty pattern.
  static const NodeRef& root(const Pattern& pattern) { return pattern.root_; }
  /// Returns the pattern of a branch whose centre is the origin.
  static Pattern pattern(NodeRef branch);
};

/// A node, with the position of its top-left cell.
struct PlacedNode {
  Cell corner;
  NodeRef node;
};

/// Returns the cells of the leaf that holds a position, or null if that leaf is empty.
const Planes* leaf_at(const Pattern& pattern, Cell cell);
/// Returns a bit for each non-zero cell of the 64 x 64 square that has this top-left corner.
Tile tile_at(const Pattern& pattern, Cell corner);

/// Returns the pattern made of these leaves. Their corners must be distinct multiples of
/// `leaf_side`.
Pattern assemble(std::vector<PlacedNode> leaves);

/// Calls `visit` for each row of leaves, from the top, with the leaves in order from the left.
/// Throws InputError if the pattern reaches beyond 64-bit coordinates.
void for_each_strip(const Pattern& pattern,
                    const std::function<void(std::span<const PlacedNode>)>& visit);

/// Returns the number of a pattern's leaves, counting a shared one in every place. That may pass
/// 2^64.
double count_leaves(const Pattern& pattern);
/// Returns the number of a pattern's leaves, counting a shared one once. It visits every node.
std::size_t count_distinct_leaves(const Pattern& pattern);

/// Returns the approximate memory for one leaf. Besides the cells, that includes the leaf's header,
/// a third of a branch, and its entry in the list that it is assembled from.
constexpr std::size_t bytes_per_leaf(std::size_t planes) { return (planes * sizeof(Tile)) + 160; }

/// Returns the approximate memory that a pattern takes, if it shares nothing with another.
std::size_t bytes_held(const Pattern& pattern);

/// Returns approximately the most memory that a pattern within a box of this size can take.
double bytes_for(Size size, std::size_t planes);

}  // namespace life::quadtree
