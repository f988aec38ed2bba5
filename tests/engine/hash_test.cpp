// What is particular to HashLife: numbers of any size, garbage collection, and threads.
#include "engine/registry.h"
#include "life/notation.h"
#include "life/soup.h"
#include "support/agreement.h"

namespace life {
namespace {

constexpr RunOptions hashed{.engine = EngineKind::hash};

TEST(Hash, CountsTheGosperGunPast64Bits) {
  Simulation gun(builtin("gosper-gun"), hashed);
  gun.advance(parse_count("3e21"));
  EXPECT_EQ(gun.population(), parse_count("500,000,000,000,000,000,036"));
  EXPECT_EQ(gun.world().pattern.population(), gun.population());
  EXPECT_EQ(gun.world().pattern.bounds(), gun.bounds());
  EXPECT_EQ(gun.pattern({0, 0, 36, 9}), builtin("gosper-gun").pattern);
}

TEST(Hash, MovesAGliderAnyDistance) {
  for (const char* text : {"250,000,000,000", "123456789012345678901234567891", "2^4094"}) {
    const Count cells = parse_count(text);
    const World moved = evolve(builtin("glider"), 4 * cells, hashed);
    EXPECT_EQ(moved.pattern.bounds(), (Bounds{cells, cells, 3, 3}));
    EXPECT_EQ(evolve(moved, 4).pattern.bounds(), (Bounds{cells + 1, cells + 1, 3, 3}));
  }
}

TEST(Hash, ReachesAnyGenerationHoweverItIsDivided) {
  check_property([] {
    const World start{.pattern = draw_patches({-5, -5, 10, 10})};
    const Count first = Count(draw(0, 1'000'000'000'000)) << static_cast<std::size_t>(draw(0, 30));
    const Count second = draw(0, 100'000);
    require(evolve(evolve(start, second, hashed), first, hashed) ==
                evolve(start, first + second, hashed),
            first.to_string());
  });
}

TEST(Hash, MatchesSparseUnderATinyMemoryLimit) {
  check_property([] {
    const World start{.pattern = draw_patches({-20, -20, 40, 40})};
    const RunOptions cramped{
        .engine = EngineKind::hash, .threads = 1, .memory = draw(100, 200) << 10};
    const std::int64_t generations = draw(0, 1500);
    require(evolve(start, generations, cramped) ==
                evolve(start, generations, {.engine = EngineKind::sparse}),
            std::to_string(generations));
  });
}

TEST(Hash, CountsTheMemoryOfAnOddGenerationUnderABlinkingBackground) {
  const World start = world_of("B013/S23", random_soup({0, 0, 300, 300}, 0.4, 1));
  const auto engine = hash_engine.load(start, {.memory = 1 << 24});
  const std::uint64_t loaded = engine->memory_used();
  engine->advance(1, {});
  EXPECT_GT(engine->memory_used(), loaded + (300 * 300 / 8));
  EXPECT_EQ(engine->snapshot(std::nullopt),
            evolve(start, 1, {.engine = EngineKind::sparse}).pattern);
}

TEST(Hash, MatchesSparseFromEitherPhaseOfABlinkingBackground) {
  check_property([] {
    World start = world_of("B013568/S01", draw_patches({-20, -20, 40, 40}));
    start.generation = draw(0, 1);
    require_agreement(start, {draw(0, 3), 1, 1, draw(0, 40), draw(0, 3)},
                      {.engine = EngineKind::hash, .memory = 200 << 10}, EngineKind::sparse);
  });
}

TEST(Hash, EndsOrGivesUpHoweverLittleMemoryItHas) {
  const World start = builtin("acorn");
  for (std::uint64_t memory = 32 << 10; memory < 500 << 10; memory += memory / 3) {
    Simulation simulation(start, {.engine = EngineKind::hash, .threads = 1, .memory = memory});
    const std::string error = error_of([&] { simulation.advance(40'000); });
    EXPECT_EQ(error == "no error", simulation.generation() == 40'000) << error;
    EXPECT_EQ(simulation.world(), evolve(start, simulation.generation(), hashed));
  }
}

TEST(Hash, CanBeReadAndStoppedWhileALargeStoreIsPacked) {
  const World start{.pattern = random_soup({0, 0, 2200, 2200}, 0.4, 1)};
  const Box region{700, 700, 99, 99};
  Simulation simulation(start, {.engine = EngineKind::hash, .threads = 1, .memory = 56 << 20});
  Simulation expected(start, {.engine = EngineKind::sparse});
  for (int patience = 1; simulation.generation() < 3000; ++patience) {
    std::stop_source stopper;
    int looks = 0;
    Count generation = -1;
    Pattern cells;
    const auto look = [&](double /*done*/) {
      if (generation != simulation.generation()) {
        generation = simulation.generation();
        expected.advance(generation - expected.generation());
        cells = expected.pattern(region);
      }
      EXPECT_EQ(simulation.pattern(region), cells);
      if (++looks == patience) stopper.request_stop();
    };
    simulation.advance(3000 - simulation.generation(), {stopper.get_token(), look});
  }
  EXPECT_EQ(simulation.world(), evolve(start, 3000, {.engine = EngineKind::sparse}));
}

TEST(HashThreads, MatchSparseWithAndWithoutCollecting) {
  const World start{.pattern = random_soup({0, 0, 300, 300}, 0.4, 1)};
  const World expected = evolve(start, 2999, {.engine = EngineKind::sparse});
  for (const std::uint64_t memory : {1U << 30, 1U << 20}) {
    Simulation simulation(start, {.engine = EngineKind::hash, .threads = 4, .memory = memory});
    simulation.advance(2999);
    EXPECT_EQ(simulation.info().threads, 4);
    EXPECT_EQ(simulation.world(), expected);
  }
}

TEST(HashThreads, CanBeReadAndStoppedWhileTheyWork) {
  const World start{.pattern = random_soup({0, 0, 300, 300}, 0.4, 2)};
  Simulation simulation(start, {.engine = EngineKind::hash, .threads = 3});
  while (simulation.generation() < 2000) {
    std::stop_source stopper;
    int looks = 0;
    const auto look = [&](double /*done*/) {
      EXPECT_EQ(simulation.world().pattern.population(), simulation.population());
      if (++looks == 8) stopper.request_stop();
    };
    simulation.advance(2000 - simulation.generation(), {stopper.get_token(), look});
  }
  EXPECT_EQ(simulation.world(), evolve(start, 2000, {.engine = EngineKind::sparse}));
}

}  // namespace
}  // namespace life
