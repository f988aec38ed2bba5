// Grids: the infinite plane, and bounded grids such as the torus and the Klein bottle.
#pragma once

#include <cstdint>
#include <optional>

#include "life/geometry.h"

namespace life {

/// The three common kinds of edge for a finite grid. `Seam` describes all of Golly's kinds.
enum class Edges : std::uint8_t {
  dead,  ///< Everything outside the grid is dead.
  wrap,  ///< Opposite edges are joined, which makes a torus.
  ring,  ///< The grid's own outermost cells, called its ring, always stay dead.
};

/// How an edge meets the rest of the grid.
enum class Join : std::uint8_t {
  none,      ///< Dead cells lie beyond the edge.
  straight,  ///< The opposite edge lies beyond the edge, as on a torus.
  mirrored,  ///< The opposite edge lies beyond the edge, reversed, as on a Klein bottle.
  turned,    ///< The top edge meets the left, and the bottom meets the right, as on a sphere.
};

/// How a pair of opposite edges is joined.
struct Seam {
  Join join = Join::none;
  std::int64_t shift = 0;  ///< The number of cells by which one edge is slid along the other.
  bool operator==(const Seam&) const = default;
};

/// The space that cells live in: the infinite plane, or a rectangle and how its edges are joined.
/// The top-left cell of a w x h grid is (-(w/2), -(h/2)), as in Golly.
class Grid {
 public:
  /// The greatest width or height of a grid, other than an infinite one.
  static constexpr std::int64_t max_side = 2'000'000'000;

  /// Makes the infinite plane.
  Grid() = default;
  /// Makes a finite grid. With `Edges::ring`, `frame` includes the ring. Throws InputError for an
  /// impossible size.
  Grid(Size frame, Edges edges);
  /// Makes any of Golly's grids. A side of 0 is infinite. Throws InputError for a grid that Golly
  /// does not have.
  Grid(Size size, Seam top_bottom, Seam left_right);

  /// Whether both sides are infinite.
  [[nodiscard]] bool is_plane() const { return size_ == Size{}; }
  /// Whether both sides are finite. A grid with one infinite side is neither this nor the plane.
  [[nodiscard]] bool is_finite() const { return size_.width > 0 && size_.height > 0; }
  /// Returns the size of the part where cells can live, so without any ring. An infinite side is 0.
  [[nodiscard]] Size size() const { return size_; }
  /// Returns how the top edge is joined to the bottom edge.
  [[nodiscard]] Seam top_bottom() const { return top_bottom_; }
  /// Returns how the left edge is joined to the right edge.
  [[nodiscard]] Seam left_right() const { return left_right_; }
  /// Returns the kind of edge, or none for the plane and for shifted, mirrored and turned seams.
  [[nodiscard]] std::optional<Edges> edges() const;

  /// Returns the box of the cells that can live. Along an infinite side it spans `everywhere`.
  [[nodiscard]] Box box() const;
  /// Returns the grid as it is printed and numbered: `box`, and the ring if there is one.
  [[nodiscard]] Box frame() const;
  /// Returns the cell in row 0 and column 0, which is the frame's top-left cell. Along an infinite
  /// side, its coordinate is 0.
  [[nodiscard]] Cell origin() const;

  /// Returns the cell that is seen at `position`, or none if that place is always dead. If a seam
  /// is shifted, mirrored or turned, the position must be at most one step beyond an edge.
  [[nodiscard]] std::optional<Cell> cell_at(Cell position) const;

  bool operator==(const Grid&) const = default;

 private:
  Size size_;
  Seam top_bottom_;
  Seam left_right_;
  bool ring_ = false;
};

}  // namespace life
