// What StreamLife, which is Adam P. Goucher's idea, adds to HashLife's recursion.
//
// Where two streams of gliders pass each other, each part of one meets each part of the other, and
// HashLife never sees a large square twice. So StreamLife keeps the cells in two *layers*, which
// are two trees: the southbound spaceships, and all the rest. Where the layers are proved to pass
// (passing.h), each is advanced alone, and the same squares come up again and again.
//
// Elsewhere the layers are advanced together. At the base of the recursion they are merged, stepped
// and sorted into layers anew. That sorting is a guess: it affects the speed, but never the cells.
//
// A *layered square* is a `layered_square` node, or a plain square if its second layer is empty.
// Every future in the store is a layered square.
#pragma once

#include <array>
#include <map>
#include <span>
#include <vector>

#include "engine/hash/stream/passing.h"

namespace life::hash {

/// A batch of squares, with the ids of both their layers.
struct LayerIds {
  std::span<NodeId> rest;
  std::span<NodeId> southbound;
};

/// What the threads of a StreamLife run have in common.
struct StreamContext {
  DriftFinder finder;
  DriftMemo drifts{};
};

/// One thread's means of working with layers. Its methods throw as PassingTest's do.
class Layers {
 public:
  Layers(Store& store, StreamContext& context, unsigned thread, Poll poll)
      : store_(store),
        finder_(context.finder),
        thread_(thread),
        test_(store, context.drifts, finder_, thread, std::move(poll)) {}

  /// Returns the two layers of a layered square.
  [[nodiscard]] std::array<NodeId, 2> layers_of(NodeId square) const;
  /// Replaces the first layer of each square by a layered square of both.
  void pack(LayerIds squares);

  /// Turns the two layers of each square into two layered squares that can be advanced separately.
  /// The second is empty unless the layers pass each other.
  void separate(LayerIds squares, int level);
  /// Turns the futures of what `separate` gave back into two layers.
  void unite(LayerIds futures);

  /// Advances squares of four leaves by up to 16 generations, and gives the layers of the centres.
  void step_leaves(int generations, const Quad* rest, const Quad* southbound, LayerIds centres);

 private:
  using Merges = std::map<std::array<NodeId, 2>, NodeId>;

  void pack_where(LayerIds squares, const auto& is_wanted);
  NodeId merged(NodeId a, NodeId b, Merges& known);
  NodeId merged_anew(NodeId a, NodeId b, Merges& known);
  [[nodiscard]] std::array<Leaf, 2> sorted_centre(const Tile& cells) const;

  Store& store_;
  const DriftFinder& finder_;
  unsigned thread_;
  PassingTest test_;
  std::vector<Leaf> leaves_;
};

}  // namespace life::hash
