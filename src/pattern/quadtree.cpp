#include "pattern/quadtree.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/flat_hash.h"
#include "life/error.h"

namespace life::quadtree {
namespace {

constexpr std::size_t opposite(std::size_t quadrant) { return quadrant ^ (east | south); }

State highest_state_in(const Planes& planes) {
  if (planes.size() == 1) return 1;
  unsigned highest = 0;
  for (std::size_t row = 0; row < leaf_side; ++row) {
    // From the top bit down, keep only the cells that have each bit that any of them has.
    Word candidates = all_bits;
    unsigned state = 0;
    for (std::size_t plane = planes.size(); plane-- > 0;) {
      if ((candidates & planes[plane][row]) == 0) continue;
      candidates &= planes[plane][row];
      state |= 1U << plane;
    }
    highest = std::max(highest, state);
  }
  return static_cast<State>(highest);
}

// This is a polynomial hash, because scrambling each word would cost more than making the leaf.
Word hash_of(const Tile& tile) {
  Word hash = 0;
  for (const Word row : tile) hash = (hash * 0x2545'f491'4f6c'dd1d) + (row ^ (row >> 32));
  return hash;
}

Quad inner_grandchildren(const NodeRef& branch) {
  Quad inner;
  for (std::size_t q = 0; q < 4; ++q) inner[q] = children_of(children_of(branch)[q])[opposite(q)];
  return inner;
}

bool has_empty_rim(const NodeRef& branch) {
  for (std::size_t q = 0; q < 4; ++q) {
    for (std::size_t part = 0; part < 4; ++part) {
      if (part != opposite(q) && children_of(children_of(branch)[q])[part]) return false;
    }
  }
  return true;
}

NodeRef padded(const NodeRef& branch) {
  Quad outer;
  for (std::size_t q = 0; q < 4; ++q) {
    Quad parts;
    parts[opposite(q)] = children_of(branch)[q];
    outer[q] = make_branch(std::move(parts));
  }
  return make_branch(std::move(outer));
}

NodeRef assemble_square(std::span<PlacedNode> leaves, Cell corner, int level) {
  if (leaves.empty()) return nullptr;
  if (level == leaf_level) return std::move(leaves.front().node);

  const std::int64_t half = std::int64_t{1} << (level - 1);
  const Cell centre = corner + Offset{half, half};
  const auto split = [](std::span<PlacedNode> all, auto comes_first) {
    const auto second = std::partition(all.begin(), all.end(), comes_first);
    return std::pair{std::span(all.begin(), second), std::span(second, all.end())};
  };
  const auto is_west = [&](const PlacedNode& leaf) { return leaf.corner.x < centre.x; };
  const auto is_north = [&](const PlacedNode& leaf) { return leaf.corner.y < centre.y; };
  const auto [upper, lower] = split(leaves, is_north);
  const auto [nw, ne] = split(upper, is_west);
  const auto [sw, se] = split(lower, is_west);
  return make_branch({assemble_square(nw, corner, level - 1),
                      assemble_square(ne, {centre.x, corner.y}, level - 1),
                      assemble_square(sw, {corner.x, centre.y}, level - 1),
                      assemble_square(se, centre, level - 1)});
}

void visit_strips(std::span<const PlacedNode> strip,
                  const std::function<void(std::span<const PlacedNode>)>& visit) {
  if (strip.empty()) return;
  const int level = strip.front().node->level;
  if (level == leaf_level) {
    visit(strip);
    return;
  }
  const std::int64_t half = std::int64_t{1} << (level - 1);
  for (const std::size_t side : {std::size_t{0}, south}) {
    std::vector<PlacedNode> thinner;
    for (const auto& [corner, node] : strip) {
      const std::int64_t y = corner.y + (side == south ? half : 0);
      if (const auto& child = children_of(node)[side]) thinner.push_back({{corner.x, y}, child});
      if (const auto& child = children_of(node)[side | east]) {
        thinner.push_back({{corner.x + half, y}, child});
      }
    }
    visit_strips(thinner, visit);
  }
}

/// Totals the leaves and the memory of a tree, visiting each shared node once.
struct TreeTotals {
  explicit TreeTotals(const Pattern& pattern) { add(Access::root(pattern)); }

  void add(const NodeRef& node) {
    if (!node || (node.use_count() > 1 && !seen.insert(node.get()).second)) return;
    if (node->level == leaf_level) {
      ++leaves;
      bytes += sizeof(Leaf) + ((planes_of(*node).size() - 1) * sizeof(Tile)) + heap_overhead;
      return;
    }
    bytes += sizeof(Branch) + heap_overhead;
    for (const NodeRef& child : children_of(node)) __builtin_prefetch(child.get());
    for (const NodeRef& child : children_of(node)) add(child);
  }

  // This covers the reference counts and the allocator's header.
  static constexpr std::size_t heap_overhead = 32;

  FlatSet<const Node*> seen;
  std::size_t leaves = 0;
  std::size_t bytes = 0;
};

Cell root_corner(int level) {
  const std::int64_t half = std::int64_t{1} << (level - 1);
  return {-half, -half};
}

}  // namespace

Tile& Planes::edit(std::size_t plane) {
  if (plane >= size()) upper_.resize(plane);
  return plane == 0 ? low_ : upper_[plane - 1];
}

void Planes::drop_empty_planes() {
  while (!upper_.empty() && upper_.back() == Tile{}) upper_.pop_back();
}

Word Planes::occupied(std::size_t row) const {
  Word cells = low_[row];
  for (const Tile& plane : upper_) cells |= plane[row];
  return cells;
}

Tile Planes::occupied() const {
  Tile cells = low_;
  for (const Tile& plane : upper_)
    std::ranges::transform(cells, plane, cells.begin(), std::bit_or{});
  return cells;
}

Tile Planes::in_state(State wanted) const {
  Tile cells{};
  if (wanted >> size() != 0) return cells;
  cells.fill(all_bits);
  for (std::size_t plane = 0; plane < size(); ++plane) {
    const Word flip = ((wanted >> plane) & 1) != 0 ? 0 : all_bits;
    for (std::size_t row = 0; row < cells.size(); ++row) cells[row] &= (*this)[plane][row] ^ flip;
  }
  return cells;
}

State Planes::state(std::size_t column, std::size_t row) const {
  Word state = 0;
  for (std::size_t plane = 0; plane < size(); ++plane) {
    state |= (((*this)[plane][row] >> column) & 1) << plane;
  }
  return static_cast<State>(state);
}

NodeRef make_leaf(Planes planes) {
  planes.drop_empty_planes();
  Node node{.population = count_bits(planes.occupied()), .leaves = 1};
  if (node.population == 0) return nullptr;
  node.highest_state = highest_state_in(planes);
  for (std::size_t p = 0; p < planes.size(); ++p) node.hash = mix_in(node.hash, hash_of(planes[p]));
  return std::make_shared<const Leaf>(Leaf{node, std::move(planes)});
}

NodeRef make_branch(Quad children) {
  Node node;
  for (const NodeRef& child : children) {
    node.hash = mix_in(node.hash, child ? child->hash : 0);
    if (!child) continue;
    node.level = child->level + 1;
    node.leaves += child->leaves;
    node.highest_state = std::max(node.highest_state, child->highest_state);
    node.population += std::min(child->population, Node::too_many - node.population);
  }
  if (node.population == 0) return nullptr;
  return std::make_shared<const Branch>(Branch{node, std::move(children)});
}

// NOLINTBEGIN(cppcoreguidelines-pro-type-static-cast-downcast): the level tells the type
const Planes& planes_of(const Node& leaf) { return static_cast<const Leaf&>(leaf).planes; }

const Quad& children_of(const NodeRef& branch) {
  static const Quad none;
  return branch ? static_cast<const Branch&>(*branch).children : none;
}
// NOLINTEND(cppcoreguidelines-pro-type-static-cast-downcast)

NodeRef centred(NodeRef branch, int level) {
  while (branch && branch->level < level) branch = padded(branch);
  while (branch && branch->level > level) branch = make_branch(inner_grandchildren(branch));
  return branch;
}

Pattern Access::pattern(NodeRef branch) {
  while (branch && branch->level > leaf_level + 1 && has_empty_rim(branch)) {
    branch = make_branch(inner_grandchildren(branch));
  }
  Pattern pattern;
  pattern.root_ = std::move(branch);
  return pattern;
}

const Planes* leaf_at(const Pattern& pattern, Cell cell) {
  const NodeRef* node = &Access::root(pattern);
  if (!*node) return nullptr;
  const int top = (*node)->level - 1;
  const auto bit_of = [](std::int64_t value, int bit) {
    return static_cast<std::size_t>(value >> std::min(bit, 63)) & 1;
  };
  // The root is centred on the origin, so the signs choose its child, which has every other bit.
  const auto fits = [&](std::int64_t value) {
    return (value ^ (value >> 63)) >> std::min(top, 63) == 0;
  };
  if (!fits(cell.x) || !fits(cell.y)) return nullptr;
  node = &children_of(*node)[(cell.x >= 0 ? east : 0) | (cell.y >= 0 ? south : 0)];
  for (int bit = top - 1; bit >= leaf_level && *node; --bit)
    node = &children_of(*node)[(bit_of(cell.x, bit) * east) | (bit_of(cell.y, bit) * south)];
  return *node ? &planes_of(**node) : nullptr;
}

Tile tile_at(const Pattern& pattern, Cell corner) {
  const auto dx = static_cast<int>(floor_mod(corner.x, leaf_side));
  const auto dy = static_cast<std::size_t>(floor_mod(corner.y, leaf_side));
  Tile tile{};
  for (std::size_t q = 0; q < 4; ++q) {
    const bool is_east = (q & east) != 0;
    const bool is_south = (q & south) != 0;
    const Planes* const leaf =
        leaf_at(pattern, corner + Offset{is_east ? leaf_side : 0, is_south ? leaf_side : 0});
    if (leaf == nullptr) continue;
    const std::size_t end_row = is_south ? leaf_side : leaf_side - dy;
    for (std::size_t row = is_south ? leaf_side - dy : 0; row < end_row; ++row) {
      const Word cells = leaf->occupied((row + dy) % leaf_side);
      tile[row] |= is_east ? straddle(0, cells, dx) : straddle(cells, 0, dx);
    }
  }
  return tile;
}

Pattern assemble(std::vector<PlacedNode> leaves) {
  Word reach = leaf_side - 1;
  for (const auto& [corner, node] : leaves) {
    for (const std::int64_t at : {corner.x, corner.y})
      reach |= static_cast<Word>(at < 0 ? ~at : at);
  }
  const int level = static_cast<int>(std::bit_width(reach)) + 1;
  return Access::pattern(assemble_square(leaves, root_corner(level), level));
}

void for_each_strip(const Pattern& pattern,
                    const std::function<void(std::span<const PlacedNode>)>& visit) {
  const NodeRef& root = Access::root(pattern);
  if (!root) return;
  if (root->level > coordinate_level) {
    throw InputError(
        "the pattern reaches beyond 64-bit coordinates, so its cells cannot be listed");
  }
  visit_strips(std::array{PlacedNode{root_corner(root->level), root}}, visit);
}

double count_leaves(const Pattern& pattern) {
  return pattern.empty() ? 0 : Access::root(pattern)->leaves;
}

std::size_t count_distinct_leaves(const Pattern& pattern) { return TreeTotals(pattern).leaves; }

std::size_t bytes_held(const Pattern& pattern) { return TreeTotals(pattern).bytes; }

double bytes_for(Size size, std::size_t planes) {
  const auto leaves = [](std::int64_t side) {
    const std::int64_t straddled = (side / leaf_side) + 2;
    return static_cast<double>(straddled);
  };
  return leaves(size.width) * leaves(size.height) * static_cast<double>(bytes_per_leaf(planes));
}

}  // namespace life::quadtree
