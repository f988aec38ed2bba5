#pragma once

#include <cstdint>
#include <optional>

#include "life/geometry.h"

namespace life {

/// The three everyday kinds of edge.
enum class Edges : std::uint8_t {
  dead,  ///< everything outside the grid is dead
  wrap,  ///< a torus
  ring,  ///< the grid's own outermost cells stay dead
};

/// How an edge meets the rest of the grid.
enum class Join : std::uint8_t {
  none,      ///< dead cells lie beyond it
  straight,  ///< the opposite edge lies beyond it
  mirrored,  ///< the opposite edge does, reversed
  turned,    ///< top meets left and bottom meets right, as on a sphere
};

/// How a pair of opposite edges is joined.
struct Seam {
  Join join = Join::none;
  std::int64_t shift = 0;  ///< cells by which one edge is slid along the other
  bool operator==(const Seam&) const = default;
};

/// The space that cells live in: the infinite plane, or a size and how its edges join.
/// The top-left cell of a w x h grid is (-(w/2), -(h/2)), as in Golly.
class Grid {
 public:
  static constexpr std::int64_t max_side = 2'000'000'000;

  /// The infinite plane.
  Grid() = default;
  /// For a ring, `frame` includes the ring. Throws InputError for an impossible size.
  Grid(Size frame, Edges edges);
  /// Any of Golly's grids. A side of 0 is infinite. Throws InputError for one that Golly lacks.
  Grid(Size size, Seam top_bottom, Seam left_right);

  [[nodiscard]] bool is_plane() const { return size_ == Size{}; }
  [[nodiscard]] bool is_finite() const { return size_.width > 0 && size_.height > 0; }
  /// The size of the part that can live, so without a ring. An infinite side is 0.
  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Seam top_bottom() const { return top_bottom_; }
  [[nodiscard]] Seam left_right() const { return left_right_; }
  /// None for the plane, and for shifted, mirrored and turned seams.
  [[nodiscard]] std::optional<Edges> edges() const;

  /// The cells that can live. Along an infinite side it spans `everywhere`.
  [[nodiscard]] Box box() const;
  /// The grid as it is printed and numbered: `box`, and the ring if there is one.
  [[nodiscard]] Box frame() const;
  /// The cell in row 0 and column 0: the frame's top-left one, or 0 along an infinite side.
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
