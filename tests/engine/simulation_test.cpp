// Tests known answers, which catch a mistake that all engines share, and how engines stop and
// refuse.
#include "life/soup.h"
#include "support/support.h"

namespace life {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class EveryEngine : public testing::TestWithParam<EngineKind> {
 protected:
  static RunOptions options() { return {.engine = GetParam()}; }

  static std::vector<Count> populations(const World& start, int count) {
    Simulation simulation(start, options());
    std::vector<Count> found;
    for (; std::ssize(found) < count; simulation.advance(1))
      found.push_back(simulation.population());
    return found;
  }
};

INSTANTIATE_TEST_SUITE_P(Engines, EveryEngine,
                         testing::Values(EngineKind::dense, EngineKind::reference),
                         [](const auto& test) { return std::string(name(test.param)); });

TEST_P(EveryEngine, MovesAGliderOneCellDiagonallyInFourGenerations) {
  const Pattern before = picture(R"(
      .O..
      ..O.
      OOO.
      ....)");
  const Pattern after = picture(R"(
      ....
      ..O.
      ...O
      .OOO)");
  EXPECT_EQ(evolve(world_of("B3/S23:P20,20", before), 4, options()).pattern, after);
}

TEST_P(EveryEngine, BringsAGliderRoundAnOblongTorusIn96Generations) {
  const World start = world_of("B3/S23:T8,6", picture(".O. ..O OOO"));
  Simulation simulation(start, options());
  do {
    simulation.advance(1);
  } while (simulation.world().pattern != start.pattern && simulation.generation() < 200);
  EXPECT_EQ(simulation.generation(), 96);
}

TEST_P(EveryEngine, TellsDeadEdgesFromWrappedOnes) {
  const Cell corner{-2, -2};
  const Pattern row = picture(".OOO.", corner);
  EXPECT_EQ(evolve(world_of("B3/S23:P5,4", row), 1, options()).pattern, picture("..O ..O", corner));
  EXPECT_EQ(evolve(world_of("B3/S23:T5,4", row), 1, options()).pattern,
            picture("..O ..O ... ..O", corner));
}

TEST_P(EveryEngine, GivesBirthOnZeroItsTrueMeaning) {
  EXPECT_THAT(populations(world_of("B0/S:T4,4", picture("O")), 4), ElementsAre(1, 7, 1, 7));
  EXPECT_THAT(populations(world_of("B0/S:T4,4"), 4), ElementsAre(0, 16, 0, 16));
  EXPECT_THAT(populations(world_of("B0/S:P6,6"), 2), ElementsAre(0, 36));
}

TEST_P(EveryEngine, CountsACellAsItsOwnNeighbourOnATinyTorus) {
  EXPECT_THAT(populations(world_of("B/S8:T1,1", picture("O")), 2), ElementsAre(1, 1));
  EXPECT_THAT(populations(world_of("B/S8:P1,1", picture("O")), 2), ElementsAre(1, 0));
}

TEST_P(EveryEngine, StopsAtAWholeGenerationAndCarriesOn) {
  World start = world_of("B3/S23:T40,30", random_soup({-20, -15, 40, 30}, 0.4, 1));
  start.generation = Count(1) << 70;
  Simulation simulation(start, options());
  std::stop_source stopper;
  const auto stop_once_begun = [&](double done) {
    if (done > 0) stopper.request_stop();
  };
  const Count done = simulation.advance(Count(1) << 100, {stopper.get_token(), stop_once_begun});
  ASSERT_TRUE(done > 0 && done < 50);
  EXPECT_EQ(simulation.world(), evolve(start, done, options()));
  simulation.advance(50 - done);
  EXPECT_EQ(simulation.world(), evolve(start, 50, options()));
}

TEST_P(EveryEngine, GivesTheCellsOfARegion) {
  const World start = world_of("/2/3:T200,90", random_states({-100, -45, 200, 90}, 3, 1));
  const Simulation simulation(start, options());
  for (const Box region : {Box{-3, -7, 70, 9}, Box{90, 40, 99, 99}, Box{500, 0, 5, 5}}) {
    EXPECT_EQ(simulation.pattern(region), start.pattern.clipped(region));
  }
}

TEST_P(EveryEngine, RefusesAGridThatCannotFit) {
  const World world = world_of("B3/S23:T2000000000,2000000000");
  EXPECT_THROW(Simulation(world, options()), MemoryLimitError);
  EXPECT_THAT(error_of([&] { check_runnable({}, world.grid, options()); }),
              testing::ContainsRegex("a 2000000000x2000000000 grid needs .* [PE]iB of memory"));
}

TEST(Reference, ReproducesPublishedAnswersOnThePlane) {
  const RunOptions options{.engine = EngineKind::reference};
  EXPECT_EQ(evolve(builtin("r-pentomino"), 1103, options).pattern.population(), 116);
  EXPECT_EQ(evolve(builtin("diehard"), 130, options).pattern.population(), 0);
}

TEST(Reference, StopsGrowthAtTheMemoryLimitOnAWholeGeneration) {
  const World start = world_of("B1/S012345678", picture("O"));
  Simulation simulation(start, {.engine = EngineKind::reference, .memory = 1 << 20});
  EXPECT_THROW(simulation.advance(1000), MemoryLimitError);
  EXPECT_GT(simulation.generation(), 0);
  EXPECT_EQ(simulation.world(), evolve(start, simulation.generation()));
}

TEST(Simulation, KeepsItsWorldIfItRefusesAnother) {
  Simulation simulation(builtin("glider"));
  EXPECT_THROW(simulation.restart(world_of("/02/3")), InputError);
  EXPECT_EQ(simulation.world(), builtin("glider"));
  simulation.restart(builtin("block"));
  EXPECT_EQ(simulation.world(), builtin("block"));
}

TEST(Simulation, SaysWhyItCannotRunAWorld) {
  const auto refusal = [](const World& world, const RunOptions& options = {}) {
    return error_of([&] { std::ignore = evolve(world, 1, options); });
  };
  EXPECT_THAT(refusal(world_of("/02/3")), HasSubstr("needs a finite grid"));
  EXPECT_THAT(refusal(world_of("B4/S345L")), HasSubstr("not supported"));
  EXPECT_EQ(refusal({}, {.engine = EngineKind::dense}), "the dense engine needs a finite grid");
  EXPECT_THAT(refusal(world_of("B3/S23:T4,4", picture("OOO"))), HasSubstr("outside the grid"));
  EXPECT_THAT(refusal({.pattern = random_states({0, 0, 9, 9}, 3, 1)}), HasSubstr("state 2"));
  EXPECT_THAT(refusal(world_of("B3/S23:T4,4"), {.engine = EngineKind::hash}), HasSubstr("plane"));
  for (const EngineKind engine : {EngineKind::reference, EngineKind::sparse}) {
    EXPECT_THAT(refusal({.pattern = picture("OOO", {0, max_coordinate - 1})}, {.engine = engine}),
                HasSubstr("64-bit"));
  }
}

}  // namespace
}  // namespace life
