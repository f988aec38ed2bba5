// The auto engine on the real clock: which engine it uses, and skipping cycles.
#include "engine/auto/pattern_digest.h"
#include "engine/registry.h"
#include "life/notation.h"
#include "life/soup.h"
#include "support/agreement.h"

namespace life {
namespace {

TEST(Auto, StartsASoupSparseAndEndsItHashed) {
  const World start{.pattern = random_soup({0, 0, 200, 200}, 0.4, 1)};
  Simulation simulation(start);
  EXPECT_EQ(simulation.info().engine, EngineKind::sparse);
  simulation.advance(parse_count("1e15"));
  EXPECT_EQ(simulation.info().engine, EngineKind::hash);
  EXPECT_EQ(simulation.world(), evolve(start, parse_count("1e15"), {.engine = EngineKind::hash}));
}

// Stripes look the same when they are shifted either way, as if they were opposing streams.
TEST(Auto, TakesStripesForNoStreams) {
  std::vector<Cell> stripes;
  for (std::int64_t y = 0; y < 400; y += 2) {
    for (std::int64_t x = 0; x < 400; ++x) stripes.push_back({x, y});
  }
  EXPECT_TRUE(hash_engine.is_promising({.pattern = Pattern(stripes)}));
  EXPECT_FALSE(stream_engine.is_promising({.pattern = Pattern(stripes)}));
}

TEST(Auto, StartsAGridOnTheEngineThatSuitsIt) {
  const auto engine_for = [](const World& start) { return Simulation(start).info().engine; };
  EXPECT_EQ(engine_for(world_of("B3/S23:T20,20", picture("OOO"))), EngineKind::dense);
  EXPECT_EQ(engine_for(world_of("B3/S23:T9000,9000", picture("OOO"))), EngineKind::sparse);
  EXPECT_EQ(engine_for(world_of("B3/S23:T900,900", random_soup({-450, -450, 900, 900}, 0.1, 1))),
            EngineKind::dense);
}

TEST(Auto, GoesOnWithTheOtherEngineWhenOneRunsOutOfMemory) {
  const World start = world_of("B12345678/S012345678", picture("O"));
  Simulation square(start, {.memory = 256 << 10});
  EXPECT_THROW(
      std::ignore = evolve(start, 5000, {.engine = EngineKind::sparse, .memory = 256 << 10}),
      MemoryLimitError);
  square.advance(5000);
  EXPECT_EQ(square.population(), 10'001 * 10'001);
}

TEST(Auto, MatchesSparseUnderATinyMemoryLimit) {
  check_property([] {
    const World start{.pattern = draw_patches({-20, -20, 40, 40})};
    const std::int64_t generations = draw(0, 3000);
    require(evolve(start, generations, {.memory = draw(150, 300) << 10}) ==
                evolve(start, generations, {.engine = EngineKind::sparse}),
            std::to_string(generations));
  });
}

TEST(CycleSkipper, MatchesDenseOnSmallGrids) {
  check_property([] {
    const Grid grid({draw(1, 12), draw(1, 12)}, draw(0, 1) == 0 ? Edges::dead : Edges::wrap);
    const World start{
        .pattern = draw_patches(grid.box()), .rule = draw_rule_for_plane(), .grid = grid};
    Simulation simulation(start);
    for (int step = 0; step < 3; ++step) simulation.advance(draw(0, 3000));
    require(
        simulation.world() == evolve(start, simulation.generation(), {.engine = EngineKind::dense}),
        to_string(start.rule, grid));
  });
}

TEST(CycleSkipper, TakesAGliderRoundATorusAnyNumberOfTimes) {
  const World start = world_of("B3/S23:T61,11", picture(".O. ..O OOO"));
  const Count generations = parse_count("1e40") + 1;
  EXPECT_EQ(evolve(start, generations).pattern,
            evolve(start, generations % (4 * 61 * 11), {.engine = EngineKind::dense}).pattern);
}

TEST(CycleSkipper, SkipsWithRoomForOnlyOneCopyOfTheCells) {
  const World start = world_of("B3/S23:T256,256", random_soup({-128, -128, 256, 256}, 0.03, 1));
  EXPECT_EQ(evolve(start, parse_count("1e18") + 1, {.threads = 1, .memory = 48 << 10}).pattern,
            evolve(start, parse_count("1e18") + 1, {.threads = 1}).pattern);
}

TEST(PatternDigest, TellsApartPatternsThatDifferInOneCell) {
  const Pattern soup = random_soup({-100, -100, 200, 200}, 0.4, 1);
  std::vector<Cell> cells = soup.cells();
  EXPECT_EQ(digest_of(soup), digest_of(Pattern(cells)));
  cells.pop_back();
  EXPECT_NE(digest_of(soup), digest_of(Pattern(cells)));
  EXPECT_NE(digest_of(picture("O")), digest_of(picture("O", {64, 0})));
}

TEST(CycleSkipperThreads, SkipsOnALargeGrid) {
  const World start = world_of("B3/S23:P1100,1500", random_soup({-550, -750, 1100, 1500}, 0.01, 1));
  EXPECT_EQ(evolve(start, parse_count("1e18") + 1, {.threads = 2}).pattern,
            evolve(start, 2001, {.engine = EngineKind::sparse}).pattern);
}

}  // namespace
}  // namespace life
