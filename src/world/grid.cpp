#include "life/grid.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/bits.h"
#include "base/text.h"
#include "life/error.h"

namespace life {
namespace {

void require_sides(Size size, std::int64_t least, const char* kind) {
  if (std::min(size.width, size.height) < least ||
      std::max(size.width, size.height) > Grid::max_side) {
    throw InputError(fmt::format("a {}x{} {} is impossible: each side must be {} to {}", size.width,
                                 size.height, kind, least, with_commas(Grid::max_side)));
  }
}

// Throws InputError unless Golly has a grid with this size and these seams.
void require_golly_grid(Size size, Seam a, Seam b) {
  const auto count = [&](Join join) { return int{a.join == join} + int{b.join == join}; };
  const bool shifted = a.shift != 0 || b.shift != 0;
  if (count(Join::none) == 1 || count(Join::turned) == 1) {
    throw InputError("dead and turned edges must be so on all four sides of a grid");
  }
  if (count(Join::turned) == 2 && size.width != size.height) {
    throw InputError("a sphere must be square");
  }
  if ((size.width == 0 || size.height == 0) &&
      (shifted || count(Join::mirrored) + count(Join::turned) > 0)) {
    throw InputError("only a plain torus or a grid with dead edges can have an infinite side");
  }
  if (a.shift != 0 && b.shift != 0) throw InputError("only one pair of edges can be shifted");
  const Join shifted_join = a.shift != 0 ? a.join : b.join;
  const bool klein_twist = count(Join::mirrored) == 1 && shifted_join == Join::mirrored;
  if (shifted && count(Join::straight) != 2 && !klein_twist) {
    throw InputError("only a torus, or the twisted edges of a Klein bottle, can be shifted");
  }
}

// Returns the seam with its shift reduced as Golly reduces it: modulo the side, except that a
// mirrored seam is shifted by 1 if its side is even, and otherwise not at all.
Seam reduced(Seam seam, std::int64_t side) {
  if (seam.shift == 0 || seam.shift % side == 0) return {seam.join, 0};
  if (seam.join == Join::mirrored) return {seam.join, side % 2 == 0 ? 1 : 0};
  return {seam.join, seam.shift % side};
}

// Converts a position along one edge to the position along the opposite edge that it is joined to.
// `forward` means that the seam is crossed downward or to the right.
std::int64_t across(Seam seam, std::int64_t along, std::int64_t side, bool forward) {
  if (seam.join == Join::mirrored) return side - 1 - seam.shift - along;
  return forward ? along + seam.shift : along - seam.shift;
}

std::int64_t wrapped(std::int64_t index, std::int64_t side) {
  return side == 0 ? index : floor_mod(index, side);
}

}  // namespace

Grid::Grid(Size frame, Edges edges) : size_(frame), ring_(edges == Edges::ring) {
  require_sides(frame, ring_ ? 3 : 1, ring_ ? "grid with a dead ring" : "grid");
  if (ring_) size_ = {frame.width - 2, frame.height - 2};
  if (edges == Edges::wrap) top_bottom_ = left_right_ = {Join::straight};
}

Grid::Grid(Size size, Seam top_bottom, Seam left_right) : size_(size) {
  require_sides(size, 0, "grid");
  require_golly_grid(size, top_bottom, left_right);
  if (is_plane()) return;
  top_bottom_ = reduced(top_bottom, size.width);
  left_right_ = reduced(left_right, size.height);
}

std::optional<Edges> Grid::edges() const {
  if (is_plane()) return std::nullopt;
  if (top_bottom_.join == Join::none) return ring_ ? Edges::ring : Edges::dead;
  if (top_bottom_ == Seam{Join::straight} && left_right_ == top_bottom_) return Edges::wrap;
  return std::nullopt;
}

Box Grid::box() const {
  const std::int64_t width = size_.width > 0 ? size_.width : everywhere.width;
  const std::int64_t height = size_.height > 0 ? size_.height : everywhere.height;
  return {-(width / 2), -(height / 2), width, height};
}

Box Grid::frame() const {
  const Box inner = box();
  return ring_ ? Box{inner.x - 1, inner.y - 1, inner.width + 2, inner.height + 2} : inner;
}

Cell Grid::origin() const {
  return {size_.width > 0 ? frame().x : 0, size_.height > 0 ? frame().y : 0};
}

std::optional<Cell> Grid::cell_at(Cell position) const {
  const Box inner = box();
  if (inner.contains(position)) return position;
  if (top_bottom_.join == Join::none) return std::nullopt;

  const auto [w, h] = size_;
  const auto [i, j] = position - origin();
  const bool beyond_side = w > 0 && (i < 0 || i >= w);
  const bool beyond_end = h > 0 && (j < 0 || j >= h);
  // On a cross-surface or a sphere, a corner cell is its own diagonal neighbour, as in Golly.
  const bool has_no_straight_seam =
      top_bottom_.join != Join::straight && left_right_.join != Join::straight;
  if (beyond_side && beyond_end && has_no_straight_seam) {
    return origin() + Offset{i < 0 ? 0 : w - 1, j < 0 ? 0 : h - 1};
  }
  if (top_bottom_.join == Join::turned) {
    return origin() + (beyond_end ? Offset{j < 0 ? 0 : w - 1, i} : Offset{j, i < 0 ? 0 : h - 1});
  }
  return origin() + Offset{wrapped(beyond_end ? across(top_bottom_, i, w, j > 0) : i, w),
                           wrapped(beyond_side ? across(left_right_, j, h, i > 0) : j, h)};
}

}  // namespace life
