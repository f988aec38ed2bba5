// Builds a Pattern from a macrocell file's nodes, shifting them down by one row: see macrocell.h.
// Equal nodes are made only once (hash consing).
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "format/macrocell/macrocell.h"
#include "pattern/quadtree.h"

namespace life::macrocell {
namespace {

using namespace quadtree;

// Hash and equality for nodes whose children, if equal, are the same objects.
struct ByContent {
  std::size_t operator()(const NodeRef& node) const { return static_cast<std::size_t>(node->hash); }
  bool operator()(const NodeRef& a, const NodeRef& b) const {
    if (a->level != b->level) return false;
    return a->level == leaf_level ? planes_of(*a) == planes_of(*b)
                                  : children_of(a) == children_of(b);
  }
};

class TreeBuilder {
 public:
  TreeBuilder(FileNodes file_nodes, CellSink& sink, std::string_view where)
      : file_nodes_(std::move(file_nodes)),
        sink_(sink),
        where_(where),
        bytes_(file_nodes_.size() * sizeof(FileNode)) {}

  Pattern build() && {
    const auto root = static_cast<Number>(file_nodes_.size() - 1);
    const int level = file_nodes_[root].level;
    if (root == 0) return {};
    if (level > leaf_level) return Access::pattern(shifted_down(0, padded(root), level + 1));

    Planes planes;
    paint(root, {}, planes);
    const std::int64_t half = std::int64_t{1} << (level - 1);
    return assemble({{Cell{}, make_leaf(std::move(planes))}}).translated({-half, 1 - half});
  }

 private:
  // Returns a new root that is twice as wide, with the same centre, so the bottom row can move
  // down.
  Number padded(Number root) {
    const FileNode inner = file_nodes_[root];
    FileNode outer{.level = inner.level + 1};
    for (std::size_t q = 0; q < 4; ++q) {
      FileNode quarter{.level = inner.level};
      quarter.parts[q ^ (east | south)] = inner.parts[q];
      outer.parts[q] = append(quarter);
    }
    return append(outer);
  }

  Number append(const FileNode& file_node) {
    file_nodes_.push_back(file_node);
    return static_cast<Number>(file_nodes_.size() - 1);
  }

  // Returns the node made of the last row of `upper`, then all but the last row of `lower`. Results
  // are memoised.
  NodeRef shifted_down(Number upper, Number lower, int level) {
    if (upper == 0 && lower == 0) return nullptr;
    const auto [known, is_new] = cache_.try_emplace((Word{upper} << 32) | lower);
    NodeRef& node = known->second;
    if (!is_new) return node;
    if (level == leaf_level) {
      node = interned(shifted_down_leaf(upper, lower));
      return node;
    }

    const auto& above = file_nodes_[upper].parts;
    const auto& here = file_nodes_[lower].parts;
    const std::array rows{above[south], above[south | east], here[0], here[1], here[2], here[3]};
    Quad children;
    for (std::size_t q = 0; q < 4; ++q)
      children[q] = shifted_down(rows[q], rows[q + south], level - 1);
    node = interned(make_branch(std::move(children)));
    return node;
  }

  // This is not inlined, so that not every level of the recursion has a leaf in its stack frame.
  [[nodiscard, gnu::noinline]] NodeRef shifted_down_leaf(Number upper, Number lower) const {
    Planes planes;
    paint(upper, {0, 1 - leaf_side}, planes);
    paint(lower, {0, 1}, planes);
    return make_leaf(std::move(planes));
  }

  // Draws a file's node into a leaf, from `corner` on. Rows that fall outside the leaf are left
  // out.
  void paint(Number number, Cell corner, Planes& planes) const {
    const FileNode& file_node = file_nodes_[number];
    const std::int64_t side = std::int64_t{1} << file_node.level;
    if (number == 0 || corner.y + side <= 0 || corner.y >= leaf_side) return;
    if (file_node.bitmap != 0) {
      paint_bitmap(file_node.bitmap, corner, planes.edit(0));
      return;
    }
    for (std::size_t q = 0; q < 4; ++q) {
      const Cell at =
          corner + Offset{(q & east) != 0 ? side / 2 : 0, (q & south) != 0 ? side / 2 : 0};
      if (file_node.level == states_level) {
        paint_cell(file_node.parts[q], at, planes);
      } else if (file_node.parts[q] != 0) {
        paint(file_node.parts[q], at, planes);
      }
    }
  }

  static void paint_bitmap(Word bitmap, Cell corner, Tile& tile) {
    for (auto y = static_cast<std::size_t>(corner.y); bitmap != 0; ++y, bitmap >>= bitmap_side) {
      if (y < tile.size()) tile[y] |= (bitmap & low_bits(bitmap_side)) << corner.x;
    }
  }

  static void paint_cell(Number state, Cell cell, Planes& planes) {
    if (cell.y < 0 || cell.y >= leaf_side) return;
    for (std::size_t plane = 0; state != 0; ++plane, state >>= 1) {
      planes.edit(plane)[static_cast<std::size_t>(cell.y)] |= Word{state & 1} << cell.x;
    }
  }

  // Returns the first node that was made with these cells, so that equal nodes are shared.
  NodeRef interned(NodeRef node) {
    sink_.report_progress(where_);
    charge_memory(bytes_per_entry);
    if (!node) return nullptr;
    const auto [first, is_new] = interned_nodes_.insert(std::move(node));
    const Node& kept = **first;
    if (is_new) {
      charge_memory(kept.level == leaf_level ? bytes_per_leaf(planes_of(kept).size())
                                             : sizeof(Branch) + bytes_per_entry);
    }
    return *first;
  }

  void charge_memory(std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ > sink_.memory_limit()) {
      throw MemoryLimitError("the pattern", sink_.memory_limit());
    }
  }

  // An estimate of the memory that one entry of a standard hash table takes.
  static constexpr std::size_t bytes_per_entry = 64;

  FileNodes file_nodes_;
  CellSink& sink_;
  std::string_view where_;
  std::uint64_t bytes_;
  std::unordered_map<Word, NodeRef> cache_;  // The results of `shifted_down`, by both numbers.
  std::unordered_set<NodeRef, ByContent, ByContent> interned_nodes_;
};

}  // namespace

Pattern to_pattern(FileNodes file_nodes, CellSink& sink, std::string_view where) {
  return TreeBuilder(std::move(file_nodes), sink, where).build();
}

}  // namespace life::macrocell
