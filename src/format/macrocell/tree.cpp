// From a macrocell file's squares to a Pattern, one row lower. Equal nodes are made only once.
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

class Grower {
 public:
  Grower(Squares squares, Canvas& canvas, std::string_view where)
      : squares_(std::move(squares)),
        canvas_(canvas),
        where_(where),
        bytes_(squares_.size() * sizeof(Square)) {}

  Pattern grow() && {
    const auto root = static_cast<Number>(squares_.size() - 1);
    const int level = squares_[root].level;
    if (root == 0) return {};
    if (level > leaf_level) return Access::pattern(lowered(0, padded(root), level + 1));

    Planes planes;
    paint(root, {}, planes);
    const std::int64_t half = std::int64_t{1} << (level - 1);
    return assemble({{Cell{}, make_leaf(std::move(planes))}}).translated({-half, 1 - half});
  }

 private:
  // Twice as wide, with the same centre: room for the bottom row to move down.
  Number padded(Number root) {
    const Square inner = squares_[root];
    Square outer{.level = inner.level + 1};
    for (std::size_t q = 0; q < 4; ++q) {
      Square quarter{.level = inner.level};
      quarter.parts[q ^ (east | south)] = inner.parts[q];
      outer.parts[q] = append(quarter);
    }
    return append(outer);
  }

  Number append(const Square& square) {
    squares_.push_back(square);
    return static_cast<Number>(squares_.size() - 1);
  }

  // The last row of `upper`, then all but the last of `lower`.
  NodeRef lowered(Number upper, Number lower, int level) {
    if (upper == 0 && lower == 0) return nullptr;
    const auto [known, is_new] = made_.try_emplace((Word{upper} << 32) | lower);
    NodeRef& node = known->second;
    if (!is_new) return node;
    if (level == leaf_level) return node = shared(lowered_leaf(upper, lower));

    const auto& above = squares_[upper].parts;
    const auto& here = squares_[lower].parts;
    const std::array rows{above[south], above[south | east], here[0], here[1], here[2], here[3]};
    Quad children;
    for (std::size_t q = 0; q < 4; ++q) children[q] = lowered(rows[q], rows[q + south], level - 1);
    return node = shared(make_branch(std::move(children)));
  }

  // Not inlined, lest every level of the recursion pay for a leaf on the stack.
  [[nodiscard, gnu::noinline]] NodeRef lowered_leaf(Number upper, Number lower) const {
    Planes planes;
    paint(upper, {0, 1 - leaf_side}, planes);
    paint(lower, {0, 1}, planes);
    return make_leaf(std::move(planes));
  }

  // Rows that fall outside the leaf are left out.
  void paint(Number number, Cell corner, Planes& planes) const {
    const Square& square = squares_[number];
    const std::int64_t side = std::int64_t{1} << square.level;
    if (number == 0 || corner.y + side <= 0 || corner.y >= leaf_side) return;
    if (square.bitmap != 0) {
      paint_bitmap(square.bitmap, corner, planes.edit(0));
      return;
    }
    for (std::size_t q = 0; q < 4; ++q) {
      const Cell at =
          corner + Offset{(q & east) != 0 ? side / 2 : 0, (q & south) != 0 ? side / 2 : 0};
      if (square.level == states_level) {
        paint_cell(square.parts[q], at, planes);
      } else if (square.parts[q] != 0) {
        paint(square.parts[q], at, planes);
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

  // The first node that was made with these cells.
  NodeRef shared(NodeRef node) {
    canvas_.reached(where_);
    spend(bytes_per_entry);
    if (!node) return nullptr;
    const auto [first, is_new] = distinct_.insert(std::move(node));
    const Node& kept = **first;
    if (is_new) {
      spend(kept.level == leaf_level ? bytes_per_leaf(planes_of(kept).size())
                                     : sizeof(Branch) + bytes_per_entry);
    }
    return *first;
  }

  void spend(std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ > canvas_.memory_limit()) {
      throw MemoryLimitError("the pattern", canvas_.memory_limit());
    }
  }

  static constexpr std::size_t bytes_per_entry = 64;

  Squares squares_;
  Canvas& canvas_;
  std::string_view where_;
  std::uint64_t bytes_;
  std::unordered_map<Word, NodeRef> made_;
  std::unordered_set<NodeRef, ByContent, ByContent> distinct_;
};

}  // namespace

Pattern to_pattern(Squares squares, Canvas& canvas, std::string_view where) {
  return Grower(std::move(squares), canvas, where).grow();
}

}  // namespace life::macrocell
