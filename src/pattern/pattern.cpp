// The queries on a Pattern. Only those that list cells expand the nodes that the tree shares.
#include "life/pattern.h"

#include <algorithm>
#include <bit>
#include <set>
#include <unordered_map>
#include <utility>

#include "pattern/pattern_builder.h"
#include "pattern/quadtree.h"
#include "pattern/tree_bounds.h"

namespace life {
namespace {

using namespace quadtree;

Count population_of(const NodeRef& node, std::unordered_map<const Node*, Count>& known) {
  if (!node) return 0;
  if (node->population != Node::too_many) return node->population;
  if (const auto found = known.find(node.get()); found != known.end()) return found->second;
  Count sum;
  for (const NodeRef& child : children_of(node)) sum += population_of(child, known);
  return known[node.get()] = sum;
}

using NodePairs = std::set<std::pair<const Node*, const Node*>>;

bool same_cells(const NodeRef& a, const NodeRef& b, NodePairs& seen) {
  if (a == b) return true;
  if (!a || !b || a->hash != b->hash || a->level != b->level) return false;
  if (a->level == leaf_level) return planes_of(*a) == planes_of(*b);
  // A pair met before was equal, or the comparison would have ended there.
  if (!seen.emplace(a.get(), b.get()).second) return true;
  return std::ranges::equal(children_of(a), children_of(b),
                            [&](const auto& x, const auto& y) { return same_cells(x, y, seen); });
}

template <class Visit>
void for_each_run_in_row(const PlacedNode& leaf, std::size_t row, Visit visit) {
  const Planes& planes = planes_of(*leaf.node);
  for (Word left = planes.occupied(row); left != 0;) {
    const int column = std::countr_zero(left);
    const State state = planes.state(static_cast<std::size_t>(column), row);
    Word same_state = all_bits;
    for (std::size_t p = 0; p < planes.size(); ++p) {
      same_state &= ((state >> p) & 1) != 0 ? planes[p][row] : ~planes[p][row];
    }
    const int length = std::countr_one(same_state >> column);
    visit(Run{leaf.corner + Offset{column, static_cast<std::int64_t>(row)}, length, state});
    left &= ~low_bits(column + length);
  }
}

}  // namespace

Pattern::Pattern(std::span<const Cell> live) {
  PatternBuilder builder;
  for (const Cell cell : live) builder.add({cell});
  *this = std::move(builder).build();
}

Count Pattern::population() const {
  std::unordered_map<const Node*, Count> known;
  return population_of(root_, known);
}

std::optional<Bounds> Pattern::bounds() const {
  if (empty()) return std::nullopt;
  return tree_bounds(children_of(root_), root_->level, children_of,
                     [](const NodeRef& leaf) { return planes_of(*leaf).occupied(); });
}

State Pattern::highest_state() const { return root_ ? root_->highest_state : State{0}; }

State Pattern::state_at(Cell cell) const {
  const Planes* const leaf = leaf_at(*this, cell);
  return leaf ? leaf->state(static_cast<Word>(cell.x) % leaf_side,
                            static_cast<Word>(cell.y) % leaf_side)
              : State{0};
}

void Pattern::for_each_run(const std::function<void(const Run&)>& visit) const {
  // The latest run is held back, because it may continue in the next leaf.
  Run open{.start = {}, .length = 0};
  const auto join = [&](const Run& run) {
    if (run.state == open.state && run.start == open.start + Offset{open.length, 0}) {
      open.length += run.length;
      return;
    }
    if (open.length > 0) visit(open);
    open = run;
  };
  for_each_strip(*this, [&](std::span<const PlacedNode> strip) {
    for (std::size_t row = 0; row < leaf_side; ++row) {
      for (const PlacedNode& leaf : strip) for_each_run_in_row(leaf, row, join);
    }
  });
  if (open.length > 0) visit(open);
}

std::vector<Cell> Pattern::cells() const {
  std::vector<Cell> all;
  for_each_run([&](const Run& run) {
    for (std::int64_t i = 0; i < run.length; ++i) all.push_back(run.start + Offset{i, 0});
  });
  return all;
}

bool operator==(const Pattern& a, const Pattern& b) {
  NodePairs seen;
  return same_cells(a.root_, b.root_, seen);
}

std::uint64_t Pattern::hash() const { return root_ ? root_->hash : 0; }

}  // namespace life
