#include <algorithm>
#include <set>

#include "pattern/pattern_builder.h"
#include "pattern/quadtree.h"
#include "support/support.h"

namespace life {
namespace {

using testing::ElementsAre;

// The cells are clustered, so that some share a leaf, and are at any scale, so that some are far
// apart.
std::set<Cell> draw_cells() {
  const std::int64_t reach = std::int64_t{1} << draw(1, 60);
  std::set<Cell> cells;
  for (auto clusters = draw(0, 4); clusters > 0; --clusters) {
    const Cell centre{draw(-reach, reach), draw(-reach, reach)};
    for (auto count = draw(1, 10); count > 0; --count)
      cells.insert(centre + Offset{draw(-70, 70), draw(-70, 70)});
  }
  return cells;
}

Pattern pattern_of(const std::set<Cell>& cells) {
  return Pattern(std::vector(cells.rbegin(), cells.rend()));
}

// Returns a square of side 2^level with a block in every leaf. It has only one node for each level.
Pattern field_of_blocks(int level) {
  quadtree::Planes block;
  block.edit(0)[1] = block.edit(0)[2] = 0b110;
  quadtree::NodeRef node = quadtree::make_leaf(block);
  while (node->level < level) node = quadtree::make_branch({node, node, node, node});
  return quadtree::Access::pattern(node);
}

TEST(Pattern, AgreesWithASetOfCells) {
  check_property([] {
    const std::set<Cell> cells = draw_cells();
    const Pattern pattern = pattern_of(cells);
    require(std::ranges::equal(pattern.cells(), cells), "cells");
    require(pattern.population() == cells.size(), "population");
    for (const Cell cell : cells) {
      const Cell next = cell + Offset{1, 0};
      require(pattern.state_at(cell) == 1, "a live cell");
      require((pattern.state_at(next) == 1) == cells.contains(next), "its neighbour");
    }
    if (cells.empty()) return;
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
    const auto [top, bottom] = std::ranges::minmax(cells);
    require(pattern.bounds() == Bounds{left.x, top.y, right.x - left.x + 1, bottom.y - top.y + 1},
            "bounds");
  });
}

TEST(Pattern, TranslatesEveryCell) {
  check_property([] {
    const std::set<Cell> cells = draw_cells();
    const std::int64_t reach = std::int64_t{1} << draw(0, 60);
    const Offset by{draw(-reach, reach), draw(-reach, reach)};
    std::set<Cell> moved;
    for (const Cell cell : cells) moved.insert(cell + by);
    const Pattern result = pattern_of(cells).translated(by);
    require(result == pattern_of(moved) && result.hash() == pattern_of(moved).hash(), "moved");
  });
}

TEST(Pattern, ClipsToABox) {
  check_property([] {
    std::set<Cell> cells = draw_cells();
    const Cell near = cells.empty() ? Cell{} : *cells.begin();
    const Box box{near.x + draw(-70, 5), near.y + draw(-5, 30), draw(0, 150), draw(0, 150)};
    const Pattern whole = pattern_of(cells);
    std::erase_if(cells, [&](Cell cell) { return !box.contains(cell); });
    require(whole.clipped(box) == pattern_of(cells), "clipped");
  });
}

TEST(Pattern, DiffersByOneCellOrByPosition) {
  EXPECT_NE(picture("OO O."), picture("OO OO"));
  EXPECT_NE(picture("OO O."), picture("OO O.", {64, 0}));
  EXPECT_NE(picture("OO O.").hash(), picture("OO O.", {64, 0}).hash());
  EXPECT_EQ(picture("..."), Pattern());
}

TEST(Pattern, HoldsAllStatesAndJoinsRunsAcrossLeaves) {
  PatternBuilder builder;
  const life::Run first{{-100, 3}, 200, 255};
  const life::Run second{{100, 3}, 2, 6};
  builder.add(second);
  builder.add(first);
  const Pattern pattern = std::move(builder).build();
  std::vector<life::Run> runs;
  pattern.for_each_run([&](const life::Run& run) { runs.push_back(run); });
  EXPECT_THAT(runs, ElementsAre(first, second));
  EXPECT_EQ(pattern.highest_state(), 255);
  EXPECT_EQ(pattern.clipped({100, 0, 9, 9}).highest_state(), 6);
  EXPECT_EQ(pattern.translated({-37, 70}).state_at({63, 73}), 6);
}

TEST(Pattern, NeverExpandsSharedNodes) {
  const Pattern field = field_of_blocks(100);
  const Count half = Count(1) << 99;
  EXPECT_EQ(field.population(), Count(4) << (2 * std::size_t{94}));
  EXPECT_EQ(field.bounds(), (Bounds{1 - half, 1 - half, (2 * half) - 62, (2 * half) - 62}));
  EXPECT_EQ(field.state_at({65, -62}), 1);
  EXPECT_EQ(field, field_of_blocks(100));
  EXPECT_EQ(field.translated({12345, -62}).translated({-12345, 62}), field);
  EXPECT_EQ(field.clipped({0, 0, std::int64_t{1} << 50, 2}).population(), Count(2) << 44);
  EXPECT_THROW(std::ignore = field.cells(), InputError);
}

TEST(Pattern, RefusesCellsBeyondTheCoordinateRange) {
  EXPECT_EQ(picture("O", {max_coordinate, -max_coordinate}).population(), 1);
  EXPECT_THROW(picture(".O", {max_coordinate, 0}), InputError);
}

}  // namespace
}  // namespace life
