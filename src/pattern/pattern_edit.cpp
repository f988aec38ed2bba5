#include "pattern/pattern_edit.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <unordered_map>
#include <utility>

#include "pattern/quadtree.h"

namespace life {
namespace {

using namespace quadtree;

// Clears the cells of one tree that are occupied in another. With `fills`, it then copies the other
// tree's cells in. Results are memoised, so shared nodes stay shared.
struct TreeOverlay {
  Pattern apply(const Pattern& under, const Pattern& over) {
    const NodeRef& a = Access::root(under);
    const NodeRef& b = Access::root(over);
    const int level = std::max(a ? a->level : 0, b ? b->level : 0);
    return Access::pattern(apply(centred(a, level), centred(b, level)));
  }

  NodeRef apply(const NodeRef& under, const NodeRef& over) {
    if (!over) return under;
    if (!under || under == over) return fills ? over : nullptr;
    const auto [known, is_new] = cache.try_emplace({under.get(), over.get()});
    if (!is_new) return known->second;
    if (under->level == leaf_level)
      return known->second = leaf(planes_of(*under), planes_of(*over));
    Quad children;
    for (std::size_t q = 0; q < 4; ++q)
      children[q] = apply(children_of(under)[q], children_of(over)[q]);
    return known->second = make_branch(std::move(children));
  }

  [[nodiscard]] [[gnu::noinline]] NodeRef leaf(const Planes& under, const Planes& over) const {
    Planes planes = under;
    for (std::size_t row = 0; row < leaf_side; ++row) {
      for (std::size_t p = 0; p < planes.size(); ++p) planes.edit(p)[row] &= ~over.occupied(row);
      for (std::size_t p = 0; fills && p < over.size(); ++p) planes.edit(p)[row] |= over[p][row];
    }
    return make_leaf(std::move(planes));
  }

  bool fills = false;
  std::map<std::pair<const Node*, const Node*>, NodeRef> cache{};
};

// Applies one change to every leaf, and one permutation to the children of every branch. Results
// are memoised, so shared nodes stay shared.
struct TreeMapper {
  Pattern map(const Pattern& pattern) { return Access::pattern(map(Access::root(pattern))); }

  NodeRef map(const NodeRef& node) {
    if (!node) return nullptr;
    if (const auto known = cache.find(node.get()); known != cache.end()) return known->second;
    if (node->level == leaf_level) return cache[node.get()] = leaf(planes_of(*node));
    Quad children;
    for (std::size_t q = 0; q < 4; ++q) children[q] = map(children_of(node)[sources[q]]);
    return cache[node.get()] = make_branch(std::move(children));
  }

  [[nodiscard]] [[gnu::noinline]] NodeRef leaf(const Planes& original) const {
    Planes planes = original;
    change(planes);
    return make_leaf(std::move(planes));
  }

  std::function<void(Planes&)> change;
  /// Which of the old children each new one is made from.
  std::array<std::size_t, 4> sources{0, 1, 2, 3};
  std::unordered_map<const Node*, NodeRef> cache{};
};

void turn_tile(Tile& tile, Turn turn) {
  const auto transpose = [&] { columns_to_rows(tile, word_bits); };
  if (turn == Turn::anticlockwise || turn == Turn::left_to_right) transpose();
  std::ranges::reverse(tile);
  if (turn == Turn::clockwise || turn == Turn::left_to_right) transpose();
}

std::array<std::size_t, 4> sources_of(Turn turn) {
  switch (turn) {
    case Turn::clockwise: return {2, 0, 3, 1};
    case Turn::anticlockwise: return {1, 3, 0, 2};
    case Turn::left_to_right: return {1, 0, 3, 2};
    case Turn::top_to_bottom: break;
  }
  return {2, 3, 0, 1};
}

void drop_states_from(int first_dropped, Planes& planes) {
  for (std::size_t row = 0; row < leaf_side; ++row) {
    // This compares 64 states with `first_dropped` at once, from the lowest bit up.
    Word lower = 0;
    for (std::size_t p = 0; p < std::size_t{std::numeric_limits<State>::digits}; ++p) {
      const Word bits = p < planes.size() ? planes[p][row] : 0;
      lower = ((first_dropped >> p) & 1) != 0 ? lower | ~bits : lower & ~bits;
    }
    for (std::size_t p = 0; p < planes.size(); ++p) planes.edit(p)[row] &= lower;
  }
}

}  // namespace

Pattern overlaid(const Pattern& under, const Pattern& over) {
  return TreeOverlay{.fills = true}.apply(under, over);
}

Pattern without(const Pattern& from, const Pattern& holes) {
  return TreeOverlay{.fills = false}.apply(from, holes);
}

Pattern within_states(const Pattern& pattern, int states) {
  if (pattern.highest_state() < states) return pattern;
  return TreeMapper{[&](Planes& planes) { drop_states_from(states, planes); }}.map(pattern);
}

Pattern in_state(const Pattern& pattern, State state) {
  const auto repaint = [&](Planes& planes) {
    const Tile cells = std::exchange(planes, {}).occupied();
    for (std::size_t p = 0; state >> p != 0; ++p) {
      if (((state >> p) & 1) != 0) planes.edit(p) = cells;
    }
  };
  return TreeMapper{repaint}.map(pattern);
}

Pattern selected(const Pattern& pattern, const std::function<Tile(const Planes&)>& choose) {
  const auto keep_chosen = [&](Planes& planes) {
    Planes chosen;
    chosen.edit(0) = choose(planes);
    planes = std::move(chosen);
  };
  return TreeMapper{keep_chosen}.map(pattern);
}

Pattern turned(const Pattern& pattern, Turn turn) {
  const auto turn_leaf = [&](Planes& planes) {
    for (std::size_t p = 0; p < planes.size(); ++p) turn_tile(planes.edit(p), turn);
  };
  return TreeMapper{turn_leaf, sources_of(turn)}.map(pattern);
}

Pattern Pattern::transformed(Transform transform) const {
  using enum Turn;
  // These are in the order of Transform's values.
  static const std::array<std::vector<Turn>, all_transforms.size()> turns{
      {{},
       {anticlockwise},
       {left_to_right, top_to_bottom},
       {clockwise},
       {left_to_right},
       {top_to_bottom},
       {anticlockwise, top_to_bottom},
       {clockwise, top_to_bottom}}};
  Pattern pattern = *this;
  Box origin{0, 0, 1, 1};
  for (const Turn turn : turns.at(static_cast<std::size_t>(transform))) {
    pattern = turned(pattern, turn);
    origin = turned(origin, turn);
  }
  return pattern.translated(Cell{} - origin.corner());
}

Box turned(Box box, Turn turn) {
  switch (turn) {
    case Turn::clockwise: return {-box.bottom(), box.x, box.height, box.width};
    case Turn::anticlockwise: return {box.y, -box.right(), box.height, box.width};
    case Turn::left_to_right: return {-box.right(), box.y, box.width, box.height};
    case Turn::top_to_bottom: break;
  }
  return {box.x, -box.bottom(), box.width, box.height};
}

}  // namespace life
