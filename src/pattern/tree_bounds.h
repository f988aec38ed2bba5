// The bounding box of a quadtree with shared nodes and 64 x 64 leaves, whatever its nodes are.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <utility>
#include <vector>

#include "pattern/quadtree.h"

namespace life {

/// The distinct children of `quads` that lie in their outermost occupied half, along an axis.
/// Says whether that half is the second.
template <class Ref>
bool outer_children(const std::vector<const std::array<Ref, 4>*>& quads, std::size_t axis,
                    bool last, std::vector<Ref>& children) {
  std::array<std::vector<Ref>, 2> halves;
  for (const std::array<Ref, 4>* quad : quads) {
    for (std::size_t q = 0; q < 4; ++q) {
      if ((*quad)[q] != Ref{}) halves[(q & axis) != 0 ? 1 : 0].push_back((*quad)[q]);
    }
  }
  const bool second = last ? !halves[1].empty() : halves[0].empty();
  children = std::move(halves[second ? 1 : 0]);
  std::ranges::sort(children);
  children.erase(std::ranges::unique(children).begin(), children.end());
  return second;
}

/// The first or the last occupied column (`axis` is east) or row (south). It follows, level by
/// level, the distinct nodes that lie on the outermost occupied line.
template <class Ref>
Count outermost_line(const std::array<Ref, 4>& root, int level, const auto& children_of,
                     const auto& cells_of, std::size_t axis, bool last) {
  std::vector<Ref> outermost;
  std::vector<const std::array<Ref, 4>*> quads{&root};
  Count line = outer_children(quads, axis, last, outermost) ? 0 : -1;  // in nodes, not cells
  for (--level; level > quadtree::leaf_level; --level) {
    quads.clear();
    for (const Ref& node : outermost) quads.push_back(&children_of(node));
    line = (line * 2) + (outer_children(quads, axis, last, outermost) ? 1 : 0);
  }

  Word occupied = 0;
  for (const Ref& leaf : outermost) {
    const Tile rows = cells_of(leaf);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const Word cells = rows[row];
      occupied |= axis == quadtree::east ? cells : Word{cells != 0} << row;
    }
  }
  return (line * quadtree::leaf_side) +
         (last ? word_bits - 1 - std::countl_zero(occupied) : std::countr_zero(occupied));
}

/// `root` holds the children of a square of that level, which is centred on the origin and is not
/// empty. `Ref{}` is an empty square, and `cells_of(leaf)` gives its occupied cells.
template <class Ref>
Bounds tree_bounds(const std::array<Ref, 4>& root, int level, const auto& children_of,
                   const auto& cells_of) {
  const auto line = [&](std::size_t axis, bool last) {
    return outermost_line(root, level, children_of, cells_of, axis, last);
  };
  const Count x = line(quadtree::east, false);
  const Count y = line(quadtree::south, false);
  return {x, y, line(quadtree::east, true) - x + 1, line(quadtree::south, true) - y + 1};
}

}  // namespace life
