// The two trees are descended together. A square is skipped if it is out of view, equal in both
// trees, or inside the box found so far.
#include "picture/difference.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "pattern/quadtree.h"
#include "picture/ink.h"

namespace life {
namespace {

using namespace quadtree;

bool have_same_shade(const NodeRef& a, const NodeRef& b, int level) {
  if (!a || !b || std::max(a->population, b->population) == Node::too_many) return false;
  const auto shade = [&](const NodeRef& block) {
    return ink::of_density(std::ldexp(static_cast<double>(block->population), -2 * level));
  };
  return shade(a) == shade(b);
}

struct DifferenceFinder {
  void compare(const NodeRef& a, const NodeRef& b, Cell corner, int level) {
    const std::int64_t side = std::int64_t{1} << level;
    const Box shown = intersection({corner.x, corner.y, side, side}, view);
    if (a == b || shown.empty() || (found && found->contains(shown))) return;
    if (level <= block_level) {
      if (!have_same_shade(a, b, level)) include(shown);
    } else if (level == leaf_level) {
      compare_leaves(a ? planes_of(*a) : empty, b ? planes_of(*b) : empty, corner);
    } else {
      const std::int64_t half = side / 2;
      for (std::size_t q = 0; q < 4; ++q) {
        compare(children_of(a)[q], children_of(b)[q],
                corner + Offset{(q & east) != 0 ? half : 0, (q & south) != 0 ? half : 0},
                level - 1);
      }
    }
  }

  void compare_leaves(const Planes& a, const Planes& b, Cell corner) {
    for (std::size_t row = 0; row < leaf_side; ++row) {
      Word differing = 0;
      for (std::size_t plane = 0; plane < std::max(a.size(), b.size()); ++plane)
        differing |=
            (plane < a.size() ? a[plane][row] : 0) ^ (plane < b.size() ? b[plane][row] : 0);
      if (differing == 0) continue;
      const int first = std::countr_zero(differing);
      const int end = static_cast<int>(std::bit_width(differing));
      include({corner.x + first, corner.y + static_cast<std::int64_t>(row), end - first, 1});
    }
  }

  void include(Box box) {
    box = intersection(box, view);
    if (!box.empty()) found = enclosing(found.value_or(box), box);
  }

  Box view;
  int block_level = 0;
  Planes empty{};
  std::optional<Box> found{};
};

}  // namespace

std::optional<Box> box_of_differences(const Pattern& a, const Pattern& b, Box view,
                                      std::size_t level) {
  int root_level = std::max(leaf_level, static_cast<int>(level)) + 1;
  for (const NodeRef& root : {Access::root(a), Access::root(b)}) {
    if (root) root_level = std::max(root_level, root->level);
  }
  if (root_level >= coordinate_level) return view;
  const auto root_of = [&](const Pattern& pattern) {
    return pattern.empty() ? nullptr : centred(Access::root(pattern), root_level);
  };
  const std::int64_t half = std::int64_t{1} << (root_level - 1);
  DifferenceFinder finder{.view = view, .block_level = static_cast<int>(level)};
  finder.compare(root_of(a), root_of(b), {-half, -half}, root_level);
  return finder.found;
}

}  // namespace life
