// Each built-in pattern must do what its description says.
#include "life/builtin.h"

#include "support/support.h"

namespace life {
namespace {

struct Periodic {
  std::string_view name;
  int period = 1;
  Offset moves{};
};

constexpr auto periodic = std::to_array<Periodic>({
    {"block"},
    {"beehive"},
    {"loaf"},
    {"boat"},
    {"ship"},
    {"tub"},
    {"pond"},
    {"eater"},
    {"blinker", 2},
    {"toad", 2},
    {"beacon", 2},
    {"clock", 2},
    {"pulsar", 3},
    {"figure-eight", 8},
    {"galaxy", 8},
    {"tumbler", 14},
    {"pentadecathlon", 15},
    {"queen-bee-shuttle", 30},
    {"glider", 4, {1, 1}},
    {"lwss", 4, {-2, 0}},
    {"mwss", 4, {-2, 0}},
    {"hwss", 4, {-2, 0}},
    {"loafer", 7, {-1, 0}},
    {"copperhead", 10, {0, -1}},
});

// The grid is so large that no escaping spaceship wraps round to the debris before the test ends.
Count population_after(std::string_view name, int generations, std::int64_t side) {
  World world = builtin(name);
  world.grid = Grid({side, side}, Edges::wrap);
  return evolve(world, generations).pattern.population();
}

TEST(Builtin, PeriodsAndSpeedsAreAsDescribed) {
  for (const auto& [name, period, moves] : periodic) {
    Simulation simulation(builtin(name));
    const Pattern goal = simulation.world().pattern.translated(moves);
    do {
      simulation.advance(1);
    } while (simulation.world().pattern != goal && simulation.generation() < 40);
    EXPECT_EQ(simulation.generation(), period) << name;
  }
}

TEST(Builtin, GrowthAndAshAreAsPublished) {
  EXPECT_EQ(population_after("simkin-gun", 480, 500) - population_after("simkin-gun", 360, 500), 5);
  EXPECT_EQ(population_after("switch-engine", 288 * 9, 1500) -
                population_after("switch-engine", 288 * 8, 1500),
            32);
  EXPECT_EQ(population_after("pi-heptomino", 173, 100), 55);
  EXPECT_EQ(population_after("acorn", 5206, 2600), 633);
}

TEST(Builtin, EachHasADescriptionAndReadsCleanly) {
  ASSERT_GE(builtin_patterns().size(), 120U);
  for (const BuiltinPattern& pattern : builtin_patterns()) {
    const Loaded loaded = parse_world(pattern.rle, pattern.name);
    EXPECT_THAT(pattern.description, testing::EndsWith("."));
    EXPECT_FALSE(pattern.kind.empty()) << pattern.name;
    EXPECT_THAT(loaded.notes, testing::IsEmpty());
    EXPECT_FALSE(loaded.world.pattern.empty());
  }
}

TEST(Builtin, IsFoundByTitle) {
  EXPECT_EQ(builtin("Gosper_Glider Gun"), builtin("gosper-gun"));
  EXPECT_FALSE(find_builtin("glidr"));
}

}  // namespace
}  // namespace life
