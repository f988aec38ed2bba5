// A family that no fast engine knows runs on the reference engine.
#include "engine/batch/lanes.h"
#include "life/cycle.h"
#include "life/notation.h"
#include "pattern/pattern_edit.h"
#include "rule/family.h"
#include "support/support.h"

namespace life {
namespace {

using testing::HasSubstr;

/// A cell takes the state of the one two places west of it, so every pattern moves east at twice
/// the speed that a 3x3 rule allows. But a live cell that sees another two places east of it is not
/// copied, so that the cells also interact at that range.
class Leap final : public RuleDefinition {
 public:
  [[nodiscard]] std::string spelling() const override { return "Leap"; }
  [[nodiscard]] int range() const override { return 2; }
  [[nodiscard]] State next_state(const Surroundings& cells) const override {
    return cells.centre() == 0 ? cells[{-2, 0}] : 0;
  }
};

World leaping(const std::string& grid, Pattern cells) {
  World world = world_of("Life" + grid, std::move(cells));
  world.rule = rule_defined_by(std::make_shared<Leap>());
  return world;
}

constexpr std::int64_t trillion = 1'000'000'000'000;

TEST(OtherFamilies, RunOnThePlane) {
  Simulation simulation(leaping("", picture("OO. O.O")));
  EXPECT_EQ(simulation.info().engine, EngineKind::reference);
  simulation.advance(5);
  EXPECT_EQ(simulation.world().pattern, picture("OO. ..O", {10, 0}));
}

TEST(OtherFamilies, LoseCellsOverADeadEdge) {
  // The grid's columns are -4 to 3.
  const World start = leaping(":P8,4", picture("OO", {-1, 0}));
  EXPECT_EQ(evolve(start, 1).pattern, picture("OO", {1, 0}));
  EXPECT_EQ(evolve(start, 2).pattern, picture("O", {3, 0}));
  EXPECT_TRUE(evolve(start, trillion).pattern.empty());
}

TEST(OtherFamilies, GoRoundATorusAnyNumberOfTimes) {
  // The grid's columns are -3 to 3, and a trillion is one more than a multiple of 7.
  const World start = leaping(":T7,3", picture("O"));
  EXPECT_EQ(evolve(start, 2).pattern, picture("O", {-3, 0}));
  EXPECT_EQ(evolve(start, trillion).pattern, picture("O", {2, 0}));
  Simulation simulation(start);
  EXPECT_EQ(advance_until_repeat(simulation, 100), (Cycle{0, 7, {}}));
}

TEST(OtherFamilies, DriftAlongATubeAtTheirOwnSpeed) {
  const Pattern cells = overlaid(picture("OO"), picture("O", {500, 1}));
  EXPECT_EQ(evolve(leaping(":T0,5", cells), trillion).pattern, cells.translated({2 * trillion, 0}));
  EXPECT_EQ(evolve(leaping(":T5,0", picture("O")), trillion + 2).pattern, picture("O", {-1, 0}));
}

TEST(OtherFamilies, AreRefusedByTheFastEngines) {
  for (const EngineKind engine :
       {EngineKind::dense, EngineKind::sparse, EngineKind::hash, EngineKind::tiled}) {
    const World world = leaping(engine == EngineKind::dense ? ":T8,8" : "", {});
    EXPECT_THAT(error_of([&] { std::ignore = evolve(world, 1, {.engine = engine}); }),
                testing::StartsWith("the " + std::string(name(engine)) + " engine"));
  }
  const World torus = leaping(":T8,8", {});
  EXPECT_FALSE(lanes::Lanes::can_run(torus.rule, torus.grid));
}

TEST(OtherFamilies, AreRefusedWhereNoEngineCanJoinTheEdges) {
  EXPECT_THAT(error_of([] { std::ignore = evolve(leaping(":K8*,8", {}), 1); }),
              HasSubstr("only on the plane"));
}

}  // namespace
}  // namespace life
