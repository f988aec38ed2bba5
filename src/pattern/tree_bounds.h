// Finds the bounding box of a quadtree with shared nodes and 64 x 64 leaves. It is a template over
// the type of node reference, so that it serves both Pattern and the HashLife engine.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <utility>
#include <vector>

#include "pattern/quadtree.h"

namespace life {

/// Sets `children` to the distinct children of `quads` in their first occupied half along an axis,
/// or with `last`, in their last occupied half. Returns whether that is the east or south half.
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

/// Returns the first or the last occupied column (if `axis` is east) or row (if it is south). It
/// descends level by level, and keeps only the distinct nodes on the outermost occupied line.
template <class Ref>
Count outermost_line(const std::array<Ref, 4>& root, int level, const auto& children_of,
                     const auto& cells_of, std::size_t axis, bool last) {
  std::vector<Ref> outermost;
  std::vector<const std::array<Ref, 4>*> quads{&root};
  // The line is counted in nodes of the current level until the leaves are reached.
  Count line = outer_children(quads, axis, last, outermost) ? 0 : -1;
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

/// Returns the bounding box of a tree that is centred on the origin and is not empty. `root` holds
/// the children of its top square, which has this level. `Ref{}` is an empty square, and
/// `cells_of(leaf)` returns a leaf's occupied cells.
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
