#include "engine/hash/tree.h"

#include <algorithm>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/quadtree.h"
#include "core/tree_bounds.h"

namespace life::hash {
namespace {

using quadtree::NodeRef;

static_assert(base_level == quadtree::leaf_level, "a Pattern's leaf is a square of the base level");

Word row_of(const Store& store, NodeId base_square, std::size_t row) {
  const Quad& leaves = store.quad(base_square);
  const std::size_t west = row < leaf_side ? 0 : 2;
  return store.leaf(leaves[west]).rows[row % leaf_side] |
         (Word{store.leaf(leaves[west + 1]).rows[row % leaf_side]} << leaf_side);
}

Tile cells_of(const Store& store, NodeId base_square) {
  Tile cells;
  for (std::size_t row = 0; row < cells.size(); ++row) cells[row] = row_of(store, base_square, row);
  return cells;
}

Quad inner_grandchildren(const Store& store, Quad quad) {
  for (std::size_t q = 0; q < 4; ++q) quad[q] = store.quad(quad[q])[3 - q];
  return quad;
}

bool has_empty_rim(const Store& store, const Quad& quad) {
  for (std::size_t q = 0; q < 4; ++q) {
    Quad rim = store.quad(quad[q]);
    rim[3 - q] = NodeId::empty;
    if (rim != Quad{}) return false;
  }
  return true;
}

class Importer {
 public:
  explicit Importer(Store& store) : store_(store) {}

  Quad quad_of(const NodeRef& node) {
    Quad quad{};
    if (node->level > base_level) {
      for (std::size_t q = 0; q < 4; ++q) quad[q] = id_of(quadtree::children_of(node)[q]);
      return quad;
    }
    const Tile& cells = quadtree::planes_of(*node)[0];
    for (std::size_t row = 0; row < cells.size(); ++row) {
      const std::size_t west = row < leaf_side ? 0 : 2;
      leaves_[west].rows[row % leaf_side] = static_cast<std::uint32_t>(cells[row]);
      leaves_[west + 1].rows[row % leaf_side] = static_cast<std::uint32_t>(cells[row] >> leaf_side);
    }
    intern(std::span<const Leaf>(leaves_), quad.data());
    return quad;
  }

 private:
  NodeId id_of(const NodeRef& node) {
    if (!node) return NodeId::empty;
    if (const auto known = ids_.find(node.get()); known != ids_.end()) return known->second;
    const Quad quad = quad_of(node);
    NodeId id{};
    intern(std::span(&quad, 1), &id);
    if (node.use_count() > 1) ids_.emplace(node.get(), id);
    return id;
  }

  void intern(auto contents, NodeId* ids) {
    for (;;) {
      try {
        store_.ensure_table([] {});
        store_.intern(contents, ids, 0);
        return;
      } catch (const Full&) {
        if (!store_.grow()) throw;
      }
    }
  }

  std::array<Leaf, 4> leaves_{};
  Store& store_;
  std::unordered_map<const quadtree::Node*, NodeId> ids_;
};

class Exporter {
 public:
  explicit Exporter(const Store& store) : store_(store) {}

  NodeRef whole(const Quad& quad, int level) {
    quadtree::Quad children;
    for (std::size_t q = 0; q < 4; ++q) children[q] = whole(quad[q], level - 1);
    return quadtree::make_branch(std::move(children));
  }

  /// Leaves out squares that lie outside the region, but cuts no leaf.
  NodeRef near(Box region, const Quad& quad, int level, Cell corner) {
    const std::int64_t half = std::int64_t{1} << (level - 1);
    quadtree::Quad children;
    for (std::size_t q = 0; q < 4; ++q) {
      const Box square{corner.x + (q % 2 == 0 ? 0 : half), corner.y + (q < 2 ? 0 : half), half,
                       half};
      if (quad[q] == NodeId::empty || intersection(square, region).empty()) continue;
      children[q] = level - 1 == base_level || region.contains(square)
                        ? whole(quad[q], level - 1)
                        : near(region, store_.quad(quad[q]), level - 1, square.corner());
    }
    return quadtree::make_branch(std::move(children));
  }

 private:
  NodeRef whole(NodeId id, int level) {
    if (id == NodeId::empty) return nullptr;
    NodeRef& node = nodes_[id];
    if (!node) node = level == base_level ? leaf(id) : whole(store_.quad(id), level);
    return node;
  }

  [[nodiscard]] [[gnu::noinline]] NodeRef leaf(
      NodeId id) const {  // keeps the recursion's frames small
    quadtree::Planes planes;
    planes.edit(0) = cells_of(store_, id);
    return quadtree::make_leaf(std::move(planes));
  }

  const Store& store_;
  std::unordered_map<NodeId, NodeRef> nodes_;
};

}  // namespace

Tree to_tree(Store& store, const Pattern& pattern) {
  const NodeRef& root = quadtree::Access::root(pattern);
  return root ? Tree{root->level, Importer(store).quad_of(root)} : Tree{};
}

Pattern to_pattern(const Store& store, const Tree& tree, std::optional<Box> region) {
  if (!region) return quadtree::Access::pattern(Exporter(store).whole(tree.quad, tree.level));
  auto [level, quad] = tree;
  for (; level > quadtree::coordinate_level; --level) quad = inner_grandchildren(store, quad);
  const std::int64_t half = std::int64_t{1} << (level - 1);
  return quadtree::Access::pattern(Exporter(store).near(*region, quad, level, {-half, -half}))
      .clipped(*region);
}

Tree padded(Store& store, const Tree& tree) {
  std::array<Quad, 4> quadrants{};
  for (std::size_t q = 0; q < 4; ++q) quadrants[q][3 - q] = tree.quad[q];
  Tree larger{.level = tree.level + 1};
  store.intern(quadrants, larger.quad.data(), 0);
  return larger;
}

Tree trimmed(const Store& store, Tree tree) {
  while (tree.level > base_level + 1 && has_empty_rim(store, tree.quad)) {
    tree = {tree.level - 1, inner_grandchildren(store, tree.quad)};
  }
  return tree;
}

// Goes down a level at a time, with each distinct square and how often it occurs.
Count population_of(const Store& store, const Tree& tree) {
  std::vector<NodeId> squares(tree.quad.begin(), tree.quad.end());
  std::vector<Count> copies(squares.size(), 1);
  for (int level = tree.level - 1; level > base_level; --level) {
    std::vector<std::pair<NodeId, std::uint32_t>> parents;
    for (std::uint32_t i = 0; i < squares.size(); ++i) {
      for (const NodeId child : store.quad(squares[i])) {
        if (child != NodeId::empty) parents.emplace_back(child, i);
      }
    }
    std::ranges::sort(parents, {}, [](const auto& link) { return link.first; });
    const std::vector<Count> parent_copies = std::exchange(copies, {});
    squares.clear();
    for (const auto& [child, parent] : parents) {
      if (squares.empty() || squares.back() != child) {
        squares.push_back(child);
        copies.emplace_back();
      }
      copies.back() += parent_copies[parent];
    }
  }
  Count population;
  for (std::size_t i = 0; i < squares.size(); ++i) {
    population += copies[i] * count_bits(cells_of(store, squares[i]));
  }
  return population;
}

std::optional<Bounds> bounds_of(const Store& store, const Tree& tree) {
  if (tree.quad == Quad{}) return std::nullopt;
  return tree_bounds(
      tree.quad, tree.level, [&](NodeId id) -> const Quad& { return store.quad(id); },
      [&](NodeId id, std::size_t row) { return row_of(store, id, row); });
}

}  // namespace life::hash
