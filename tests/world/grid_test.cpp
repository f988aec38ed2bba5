#include "support/support.h"

namespace life {
namespace {

// Returns the cell that is seen at a place. Both are in columns and rows from the top-left cell.
std::optional<Offset> seen(std::string_view suffix, Offset place) {
  const Grid grid = world_of("B3/S23:" + std::string(suffix)).grid;
  const std::optional<Cell> cell = grid.cell_at(grid.origin() + place);
  return cell ? std::optional(*cell - grid.origin()) : std::nullopt;
}

TEST(Grid, IsCentredAsInGolly) {
  EXPECT_EQ(Grid({10, 7}, Edges::dead).box(), (Box{-5, -3, 10, 7}));
  EXPECT_EQ(Grid().box(), everywhere);
}

TEST(Grid, ARingIsAFrameAroundASmallerGrid) {
  const Grid ring({10, 5}, Edges::ring);
  EXPECT_EQ(ring.box(), Grid({8, 3}, Edges::dead).box());
  EXPECT_EQ(ring.frame(), Grid({10, 5}, Edges::dead).box());
  EXPECT_EQ(ring.cell_at(ring.origin()), std::nullopt);
}

TEST(Grid, KnowsWhatLiesBeyondEachEdge) {
  EXPECT_EQ(seen("P10,8", {3, -1}), std::nullopt);
  EXPECT_EQ(seen("T10,8", {-1, -1}), (Offset{9, 7}));
  EXPECT_EQ(seen("T10+3,8", {1, -1}), (Offset{8, 7}));
  EXPECT_EQ(seen("T10,8+3", {10, 6}), (Offset{0, 1}));
  EXPECT_EQ(seen("K10*,8", {2, 8}), (Offset{7, 0}));
  EXPECT_EQ(seen("K10,8*+1", {-1, 7}), (Offset{9, 7}));
  EXPECT_EQ(seen("C10,8", {10, 1}), (Offset{0, 6}));
  EXPECT_EQ(seen("C10,8", {10, -1}), (Offset{9, 0}));
  EXPECT_EQ(seen("S6", {4, -1}), (Offset{0, 4}));
  EXPECT_EQ(seen("T0,8", {-100, 8}), (Offset{-100, 0}));
}

TEST(Grid, RefusesImpossibleSizes) {
  EXPECT_THROW(Grid({0, 5}, Edges::wrap), InputError);
  EXPECT_THROW(Grid({2, 5}, Edges::ring), InputError);
  EXPECT_THROW(Grid({Grid::max_side + 1, 5}, Edges::dead), InputError);
}

}  // namespace
}  // namespace life
