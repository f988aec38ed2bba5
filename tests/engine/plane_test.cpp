// What every fast engine of the plane must do.
#include "life/notation.h"
#include "life/soup.h"
#include "support/agreement.h"

namespace life {
namespace {

class PlaneEngine : public testing::TestWithParam<EngineKind> {
 protected:
  static RunOptions options() { return {.engine = GetParam()}; }
  static Count population(std::string_view pattern, const Count& generations) {
    return evolve(builtin(pattern), generations, options()).pattern.population();
  }
};

INSTANTIATE_TEST_SUITE_P(Engines, PlaneEngine,
                         testing::Values(EngineKind::sparse, EngineKind::hash, EngineKind::stream,
                                         EngineKind::automatic),
                         [](const auto& test) { return std::string(name(test.param)); });

TEST_P(PlaneEngine, MatchesReferenceForAnyRuleAndPlace) {
  check_property([] {
    const std::int64_t far = draw(0, 3) == 0 ? std::int64_t{1} << 50 : 200;
    const Box room{draw(-far, far), draw(-far, far), draw(8, 100), draw(8, 100)};
    const World start{.pattern = draw_patches(room), .rule = draw_rule_for_plane()};
    require_agreement(start, {draw(0, 5), draw(0, 9), draw(0, 2)}, options());
  });
}

// The dense engine is checked against the reference, and its edges are out of reach.
TEST_P(PlaneEngine, MatchesDenseOverLongerRuns) {
  check_property([] {
    World start{.pattern = draw_patches({-50, -50, 100, 100}), .rule = draw_rule_for_plane()};
    Simulation simulation(start, options());
    for (int step = 0; step < 3; ++step) simulation.advance(draw(0, 70));
    start.grid = Grid({530, 530}, Edges::dead);
    const World expected =
        evolve(start, simulation.generation(), {.engine = EngineKind::dense, .threads = 1});
    require(simulation.world().pattern == expected.pattern, to_string(start.rule));
  });
}

TEST_P(PlaneEngine, ReproducesPublishedAnswers) {
  EXPECT_EQ(population("r-pentomino", 1103), 116);
  EXPECT_EQ(population("acorn", 5206), 633);
  EXPECT_EQ(population("rabbits", 17331), 1744);
  EXPECT_EQ(population("lidka", 29055), 1625);
  EXPECT_EQ(population("lidka", 29056), 1623);
  EXPECT_EQ(population("diehard", 129), 2);
  EXPECT_EQ(population("diehard", 130), 0);
  EXPECT_EQ(population("gosper-gun", 3000), 36 + (5 * 100));
}

TEST_P(PlaneEngine, TakesNoTimeOverWhatNeverChanges) {
  const Count ever = Count(1) << 300;
  EXPECT_EQ(population("diehard", ever), 0);
  EXPECT_EQ(evolve(builtin("blinker"), ever + 3, options()).pattern,
            evolve(builtin("blinker"), 1).pattern);
}

TEST_P(PlaneEngine, GivesTheCellsOfARegion) {
  Simulation simulation({.pattern = random_soup({-150, -90, 300, 180}, 0.4, 1)}, options());
  simulation.advance(7);
  for (const Box region : {Box{-3, -7, 70, 9}, Box{96, -96, 99, 99}, Box{500, 0, 5, 5}}) {
    EXPECT_EQ(simulation.pattern(region), simulation.world().pattern.clipped(region));
  }
}

TEST_P(PlaneEngine, CanBeReadAndStoppedInTheMiddleOfARun) {
  const World start{.pattern = random_soup({0, 0, 200, 200}, 0.4, 2)};
  const RunOptions other{.engine = GetParam() == EngineKind::hash ? EngineKind::sparse
                                                                  : EngineKind::hash};
  Simulation simulation(start, options());
  std::stop_source stopper;
  World seen;
  const auto look_and_stop = [&](double /*done*/) {
    seen = simulation.world();
    if (seen.generation > 100) stopper.request_stop();
  };
  const Count done = simulation.advance(Count(1) << 100, {stopper.get_token(), look_and_stop});
  EXPECT_EQ(seen, evolve(start, done, other));
  simulation.advance(77);
  EXPECT_EQ(simulation.world(), evolve(start, done + 77, other));
}

TEST_P(PlaneEngine, StopsGrowthAtTheMemoryLimitOnAWholeGeneration) {
  const World start = world_of("B2/S", random_soup({0, 0, 20, 20}, 0.3, 1));
  Simulation simulation(start, {.engine = GetParam(), .memory = 1 << 20});
  EXPECT_THROW(simulation.advance(1'000'000), MemoryLimitError);
  EXPECT_THROW(simulation.advance(1'000'000), MemoryLimitError);
  EXPECT_GT(simulation.generation(), 50);
  EXPECT_EQ(simulation.world(), evolve(start, simulation.generation()));
}

TEST_P(PlaneEngine, RefusesAStartThatCannotFit) {
  const World start{.pattern = random_soup({0, 0, 3000, 3000}, 0.5, 1)};
  EXPECT_THROW(Simulation(start, {.engine = GetParam(), .memory = 1 << 20}), MemoryLimitError);
}

}  // namespace
}  // namespace life
