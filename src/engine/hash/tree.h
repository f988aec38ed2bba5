// A whole pattern in the store: its conversion to and from Pattern, and its size.
#pragma once

#include <optional>

#include "engine/hash/leaf_format.h"
#include "engine/hash/store.h"
#include "life/pattern.h"
#include "pattern/quadtree.h"

namespace life::hash {

/// A square whose centre is the origin.
struct Tree {
  LeafFormat format;
  int level = base_level + 1 + format.magnification;
  Quad quad{};
};

/// Throws ArenaFull if the store cannot hold it.
Tree to_tree(Store& store, const Pattern& pattern, LeafFormat format);
/// The cells in a region, or all of them.
Pattern to_pattern(const Store& store, const Tree& tree, std::optional<Box> region);

/// The same cells in a square of twice the side. Throws ArenaFull.
Tree padded(Store& store, const Tree& tree);
/// The same cells in the smallest square that holds them.
Tree trimmed(const Store& store, Tree tree);

/// The cells of a square that is the size of a Pattern's leaf.
quadtree::Planes cells_of(const Store& store, const LeafFormat& format, NodeId id);

}  // namespace life::hash
