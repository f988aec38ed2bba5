// Builds a Pattern from a macrocell file's nodes, shifting them down by one row: see macrocell.h.
#include <algorithm>
#include <utility>
#include <vector>

#include "base/flat_hash.h"
#include "format/macrocell/macrocell.h"
#include "pattern/quadtree.h"

namespace life::macrocell {
namespace {

using namespace quadtree;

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
    if (level > leaf_level) {
      const Number outer = padded(root);
      number_last_rows();
      return Access::pattern(shifted_down(0, outer, level + 1));
    }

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

  // Finds for each node the first one with the same last row, or 0 if that row is empty. Only the
  // last row of an upper node matters, so it can stand in for all such nodes.
  void number_last_rows() {
    charge_memory(file_nodes_.size() * (sizeof(Number) + sizeof(NodeRef)));
    below_empty_row_.resize(file_nodes_.size());
    same_last_row_.resize(file_nodes_.size());
    std::vector<FlatMap<Word, Number>> first_by_level(
        static_cast<std::size_t>(std::ranges::max(file_nodes_, {}, &FileNode::level).level) + 1);
    for (Number number = 1; number < file_nodes_.size(); ++number) {
      const FileNode& file_node = file_nodes_[number];
      const auto half = [&](std::size_t q) -> Word {
        return file_node.level == states_level ? file_node.parts[q]
                                               : same_last_row_[file_node.parts[q]];
      };
      // A bitmap's row must not be mistaken for the halves of a node of its level.
      const Word bitmap_row = file_node.bitmap >> (word_bits - bitmap_side);
      const Word row = bitmap_row != 0 ? ~bitmap_row : (half(south) << 32) | half(south | east);
      if (row == 0) continue;
      const auto [first, is_new] =
          first_by_level[static_cast<std::size_t>(file_node.level)].emplace(row, number);
      same_last_row_[number] = first->second;
    }
  }

  // Returns the node made of the last row of `upper`, then all but the last row of `lower`. Results
  // are memoised, so what the file shares stays shared.
  NodeRef shifted_down(Number upper, Number lower, int level) {
    upper = same_last_row_[upper];
    if (upper == 0 && lower == 0) return nullptr;
    if (upper == 0 && below_empty_row_[lower]) return below_empty_row_[lower];
    // A node whose cells are all in its last row gives null, which only this table can memoise.
    const Word pair = (Word{upper} << 32) | lower;
    if (const auto known = others_.find(pair); known != others_.end()) return known->second;

    NodeRef node = level == leaf_level ? shifted_down_leaf(upper, lower)
                                       : shifted_down_branch(upper, lower, level);
    sink_.report_progress(where_);
    if (node)
      charge_memory(level == leaf_level ? bytes_per_leaf(planes_of(*node).size())
                                        : bytes_per_branch);
    if (upper == 0 && node) {
      below_empty_row_[lower] = node;
    } else {
      charge_memory(bytes_per_entry);
      others_.emplace(pair, node);
    }
    return node;
  }

  NodeRef shifted_down_branch(Number upper, Number lower, int level) {
    const auto& above = file_nodes_[upper].parts;
    const auto& here = file_nodes_[lower].parts;
    const std::array rows{above[south], above[south | east], here[0], here[1], here[2], here[3]};
    Quad children;
    for (std::size_t q = 0; q < 4; ++q)
      children[q] = shifted_down(rows[q], rows[q + south], level - 1);
    return make_branch(std::move(children));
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

  void charge_memory(std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ > sink_.memory_limit()) {
      throw MemoryLimitError("the pattern", sink_.memory_limit());
    }
  }

  // These estimates include the unused room in a hash table, and what the allocator adds.
  static constexpr std::size_t bytes_per_entry = 128;
  static constexpr std::size_t bytes_per_branch = sizeof(Branch) + 32;

  FileNodes file_nodes_;
  CellSink& sink_;
  std::string_view where_;
  std::uint64_t bytes_;
  std::vector<Number> same_last_row_;
  // These are the results of `shifted_down`: by the lower number if the upper is 0, else by both.
  std::vector<NodeRef> below_empty_row_;
  FlatMap<Word, NodeRef> others_;
};

}  // namespace

Pattern to_pattern(FileNodes file_nodes, CellSink& sink, std::string_view where) {
  return TreeBuilder(std::move(file_nodes), sink, where).build();
}

}  // namespace life::macrocell
