// Cutting a box that may reach over a grid's edges into the parts of the grid that it shows.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/bits.h"
#include "life/grid.h"

namespace life {

/// Visits each box of the grid that is seen in `view`, with the offset from that box to its place
/// in the view. There are several if the view reaches over a joined edge. If a seam is shifted,
/// mirrored or turned, the view may reach only one cell over it.
void for_each_piece_of(const Grid& grid, Box view, const auto& visit) {
  const Box box = grid.box();
  if (box.contains(view)) {
    visit(view, Offset{});
  } else if (grid.edges() == Edges::wrap) {
    for (std::int64_t y = view.y; y < view.bottom();) {
      const std::int64_t from_y = box.y + floor_mod(y - box.y, box.height);
      const std::int64_t height = std::min(view.bottom() - y, box.bottom() - from_y);
      for (std::int64_t x = view.x; x < view.right();) {
        const std::int64_t from_x = box.x + floor_mod(x - box.x, box.width);
        const std::int64_t width = std::min(view.right() - x, box.right() - from_x);
        visit(Box{from_x, from_y, width, height}, Offset{x - from_x, y - from_y});
        x += width;
      }
      y += height;
    }
  } else {
    const Box inside = intersection(view, box);
    visit(inside, Offset{});
    if (grid.top_bottom().join == Join::none) return;
    for (Cell place = view.corner(); place.y < view.bottom(); ++place.y) {
      for (place.x = view.x; place.x < view.right(); ++place.x) {
        if (inside.contains(place)) {
          place.x = inside.right() - 1;
        } else if (const std::optional<Cell> seen = grid.cell_at(place)) {
          visit(Box{seen->x, seen->y, 1, 1}, place - *seen);
        }
      }
    }
  }
}

}  // namespace life
