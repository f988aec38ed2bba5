#include "classroom/cell_fate.h"

#include "support/support.h"

namespace life::classroom {
namespace {

using testing::ElementsAre;

TEST(CellFate, IsWhatTheEnginesDo) {
  for (const char* rule : {"B3/S23", "B3/S23:T7,6", "B3/S23:P7,6", "B3/S23:K7*,6", "B2/S34H",
                           "B2/S1V", "B2-a/S12", "345/2/4", "B03/S23", "B03/S238", "B03/S23:P7,6",
                           "LifeSuper", "WireWorld", "R2,C3,S4-8,B3-7,NC:T7,6", "R2,C2,S4-8,B0-3",
                           "B3/S23|B2/S", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"}) {
    World world = world_of(rule);
    world.pattern = random_states({-3, -3, 7, 6}, world.rule.states(), 1);
    for (int generation = 0; generation < 3; ++generation) {
      const World next = evolve(world, 1);
      const Box box = intersection(world.grid.box(), {-6, -6, 12, 12});
      for (std::int64_t index = 0; index < box.width * box.height; ++index) {
        const Cell cell = box.corner() + Offset{index % box.width, index / box.width};
        const State stored = next.pattern.state_at(cell);
        ASSERT_EQ(fate_of(world, cell).next, next.background_alive() ? 1 - stored : stored) << rule;
      }
      world = next;
    }
  }
}

TEST(CellFate, NamesTheCountAndTheClause) {
  const World blinker = world_of("B3/S23", picture("OOO"));
  EXPECT_THAT(fate_of(blinker, {1, 1}).sentences,
              ElementsAre("This cell is dead, and has 3 live neighbours.",
                          "A dead cell is born with 3 live neighbours, so this one comes alive."));
  EXPECT_THAT(
      fate_of(blinker, {0, 0}).sentences,
      ElementsAre("This cell is alive, and has 1 live neighbour.",
                  "A live cell survives only with 2 or 3 live neighbours, so this one dies."));
}

TEST(CellFate, CountsOnlyTheNeighboursOfTheRule) {
  const CellFate fate = fate_of(world_of("B2/S1V", picture("OOO O.. OOO")), {1, 1});
  EXPECT_EQ(fate.looked_at, 0b010'111'010U);
  EXPECT_EQ(fate.sentences.front(), "This cell is dead, and has 3 live neighbours.");
}

TEST(CellFate, KnowsTheDeadRing) {
  const World world{.pattern = picture("OOO", {-1, -1}), .grid = Grid({5, 5}, Edges::ring)};
  const CellFate fate = fate_of(world, {0, -2});
  EXPECT_EQ(fate.next, 0);
  EXPECT_THAT(fate.sentences, ElementsAre(testing::HasSubstr("outer ring")));
}

}  // namespace
}  // namespace life::classroom
