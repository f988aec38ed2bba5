#include "life/cycle.h"

#include <unordered_map>

#include "life/notation.h"
#include "support/agreement.h"

namespace life {
namespace {

struct Ending {
  std::optional<Cycle> cycle;
  World world;
  bool operator==(const Ending&) const = default;
};

Ending until_repeat(const World& start, const Count& limit,
                    EngineKind engine = EngineKind::automatic) {
  Simulation simulation(start, {.engine = engine, .threads = 1});
  const std::optional<Cycle> cycle = advance_until_repeat(simulation, limit);
  return {cycle, simulation.world()};
}

// Finds the cycle by keeping every generation, which is plainly right.
Ending by_brute_force(const World& start, std::int64_t limit) {
  std::unordered_map<Pattern, std::pair<std::int64_t, Cell>> seen;
  Simulation simulation(start, {.engine = EngineKind::sparse, .threads = 1});
  for (std::int64_t now = 0;; ++now, simulation.advance(1)) {
    const World world = simulation.world();
    if (world.pattern.empty()) return {Cycle{now, 1, {}}, world};
    const Cell corner =
        start.grid.is_finite()
            ? Cell{}
            : world.pattern.bounds().value_or(Bounds{}).to_box().value_or(Box{}).corner();
    const auto [then, place] =
        seen.try_emplace(world.pattern.translated(Cell{} - corner), now, corner).first->second;
    if (then < now) return {Cycle{then, now - then, corner - place}, world};
    if (now == limit) return {std::nullopt, world};
  }
}

void require_the_plain_answer(const World& start, std::initializer_list<EngineKind> engines) {
  // The limit is often the very generation of the repeat, or just before it.
  const std::int64_t last = by_brute_force(start, 150).world.generation.to_int64().value_or(0);
  const std::int64_t limit =
      draw(0, 1) == 0 ? draw(0, 150) : std::max<std::int64_t>(last - draw(0, 1), 0);
  const Ending expected = by_brute_force(start, limit);
  for (const EngineKind engine : engines) {
    require(until_repeat(start, limit, engine) == expected, std::string(name(engine)) + " differs");
  }
}

TEST(Cycle, IsTheFirstRepeatOnThePlane) {
  check_property([] {
    require_the_plain_answer({.pattern = draw_patches({draw(-99, 99), -3, draw(3, 5), draw(3, 5)})},
                             {EngineKind::sparse, EngineKind::hash});
  });
}

TEST(Cycle, IsTheFirstRepeatOnAGrid) {
  check_property([] {
    const Grid grid({draw(1, 7), draw(1, 7)}, draw(0, 1) == 0 ? Edges::dead : Edges::wrap);
    require_the_plain_answer(
        {.pattern = draw_patches(grid.box()), .rule = draw_rule_for_plane(), .grid = grid},
        {EngineKind::dense, EngineKind::automatic});
  });
}

TEST(Cycle, ReproducesPublishedAnswers) {
  for (const EngineKind engine : {EngineKind::reference, EngineKind::automatic}) {
    const auto cycle_of = [&](const World& start) {
      return until_repeat(start, 1'000'000, engine).cycle;
    };
    EXPECT_EQ(cycle_of(builtin("pentadecathlon")), (Cycle{0, 15, {}}));
    EXPECT_EQ(cycle_of(builtin("lwss")), (Cycle{0, 4, {-2, 0}}));
    EXPECT_EQ(cycle_of(builtin("loafer")), (Cycle{0, 7, {-1, 0}}));
    EXPECT_EQ(cycle_of(builtin("diehard")), (Cycle{130, 1, {}}));
    EXPECT_EQ(cycle_of({.pattern = picture("OOO .O.")}), (Cycle{9, 2, {}}));
    EXPECT_EQ(cycle_of({.pattern = picture("..O. O.O. .O.O .O..")}), (Cycle{0, 2, {}}));
    EXPECT_EQ(cycle_of(world_of("B3/S23:T8,6", picture(".O. ..O OOO"))), (Cycle{0, 96, {}}));
  }
}

TEST(Cycle, FindsALongPeriodWithLargePrimeFactorsAtTheLimit) {
  const World start = world_of("B3/S23:T101,103", picture(".O. ..O OOO"));
  constexpr int period = 4 * 101 * 103;
  EXPECT_EQ(until_repeat(start, period).cycle, (Cycle{0, period, {}}));
  EXPECT_EQ(until_repeat(start, period - 1), (Ending{std::nullopt, evolve(start, period - 1)}));
}

TEST(Cycle, CountsFromTheWorldsGenerationAndShiftsAlongAStrip) {
  World start = world_of("B3/S23:T0,10", picture(".O. ..O OOO"));
  start.generation = Count(1) << 70;
  const Ending ending = until_repeat(start, parse_count("1e30"));
  EXPECT_EQ(ending.cycle, (Cycle{start.generation, 40, {10, 0}}));
  EXPECT_EQ(ending.world.generation, start.generation + 40);
}

TEST(Cycle, DoesNotTakeEmptyForDeadWhenBirthNeedsNoNeighbours) {
  const Ending ending = until_repeat(world_of("B0/S:T4,4"), 10);
  EXPECT_EQ(ending.cycle, (Cycle{0, 2, {}}));
  EXPECT_EQ(ending.world.generation, 2);
}

TEST(Cycle, StopsAtAWholeGeneration) {
  const World start = builtin("gosper-gun");
  Simulation simulation(start);
  std::stop_source stopper;
  const auto stop_later = [&](double /*done*/) {
    if (simulation.generation() > 500) stopper.request_stop();
  };
  EXPECT_THROW(advance_until_repeat(simulation, 1'000'000, {stopper.get_token(), stop_later}),
               Cancelled);
  EXPECT_EQ(simulation.world(), evolve(start, simulation.generation()));
}

}  // namespace
}  // namespace life
