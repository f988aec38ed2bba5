// Skipping ahead on tubes and strips.
#include "engine/auto/drift.h"

#include <bit>

#include "life/notation.h"
#include "pattern/pattern_edit.h"
#include "support/agreement.h"

namespace life {
namespace {

constexpr RunOptions stepped{.engine = EngineKind::sparse};
constexpr std::int64_t trillion = 1'000'000'000'000;

Pattern glider(Cell corner) { return picture(".O. ..O OOO", corner); }
Pattern eastbound_ship(Cell corner) { return picture("O..O. ....O O...O .OOOO", corner); }
Pattern westbound_ship(Cell corner) { return picture(".O..O O.... O...O OOOO.", corner); }

TEST(Drift, TakesAGliderAlongATubeEitherWay) {
  EXPECT_EQ(evolve(world_of("B3/S23:T0,20", glider({0, 0})), trillion).pattern,
            glider({trillion / 4, 0}));
  EXPECT_EQ(evolve(world_of("B3/S23:T20,0", glider({0, 0})), trillion + 4).pattern,
            glider({1, (trillion / 4) + 1}));
}

TEST(Drift, FollowsShipsThatFlyApartOnAStrip) {
  const auto scene = [](std::int64_t flown) {
    return overlaid(overlaid(westbound_ship({-15 - flown, 0}), picture("OOO")),
                    eastbound_ship({12 + flown, 0}));
  };
  Simulation simulation(world_of("B3/S23:P0,30", scene(0)));
  for (const std::int64_t step : {trillion, std::int64_t{4}, 1000 * trillion}) {
    simulation.advance(step);
    EXPECT_EQ(simulation.world().pattern,
              scene(simulation.generation().to_int64().value_or(0) / 2));
  }
}

TEST(Drift, DoesNotSkipACollision) {
  const auto ships = [](std::int64_t distance) {
    return world_of("B3/S23:T0,24",
                    overlaid(eastbound_ship({-distance, 0}), westbound_ship({distance, 2})));
  };
  EXPECT_EQ(evolve(ships(20 + trillion), (2 * trillion) + 5000).pattern,
            evolve(ships(20), 5000, stepped).pattern);
}

TEST(Drift, RunsGenerationsRules) {
  const Pattern ship = parse_world("x = 2, y = 2, rule = /2/3\nBA$BA!", "ship").world.pattern;
  EXPECT_EQ(evolve(world_of("/2/3:P0,12", ship), trillion + 1).pattern,
            ship.translated({trillion + 1, 0}));
}

TEST(Drift, KeepsThePhaseOfABlinkingBackground) {
  // Where the background is dead, the cells move east. Where it is alive, they stay.
  constexpr std::size_t west = 1 << 5;
  constexpr std::size_t centre = 1 << 4;
  Rule::Table table;
  for (std::size_t square = 0; square < table.size(); ++square)
    table[square] = (square & (std::popcount(square) < 5 ? west : centre)) == 0;
  const Grid tube({0, 9}, {Join::straight}, {Join::straight});
  for (const int first : {0, 1}) {
    const World start{
        .pattern = picture("O"), .rule = Rule(table), .grid = tube, .generation = first};
    EXPECT_EQ(evolve(start, 1001, stepped).pattern, picture("O", {501 - first, 0}));
    EXPECT_EQ(evolve(start, trillion + 1).pattern, picture("O", {(trillion / 2) + 1 - first, 0}));
  }
}

TEST(Drift, StopsAtTheEndOfTheCoordinatesUnlessNothingMoves) {
  const Count generations = parse_count("1e30");
  EXPECT_EQ(evolve(world_of("B3/S23:T0,40", builtin("pulsar").pattern), generations).pattern,
            evolve(builtin("pulsar"), 1).pattern);

  Simulation simulation(world_of("B3/S23:T0,20", glider({0, 0})));
  EXPECT_THAT(error_of([&] { simulation.advance(generations); }),
              testing::HasSubstr("end of 64-bit coordinates"));
  EXPECT_EQ(simulation.bounds().value_or(Bounds{}).x, simulation.generation() / 4);
  EXPECT_GT(simulation.generation() / 4, max_coordinate - 1000);
}

// Whatever is proved, at any stage of a run, must agree with stepping.
TEST(Drift, ProvesOnlyWhatIsTrue) {
  int proofs = 0;
  check_property([&] {
    const Seam seam{draw(0, 1) == 0 ? Join::none : Join::straight};
    const std::int64_t side = draw(3, 12);
    const Grid grid(draw(0, 1) == 0 ? Size{side, 0} : Size{0, side}, seam, seam);
    const Pattern cells = draw_patches(intersection(grid.box(), {-200, -200, 400, 400}));
    const World before = evolve({.pattern = cells, .grid = grid}, draw(0, 300), stepped);
    const std::int64_t period = 4 * side;
    const auto drift =
        Drift::prove(before.pattern, evolve(before, period, stepped).pattern, period, grid, 1);
    if (!drift) return;
    ++proofs;
    const Count periods = std::min<Count>(drift->horizon().value_or(20), 20);
    require(drift->after(periods) == evolve(before, periods * period, stepped).pattern,
            to_string(before.rule, grid));
  });
  EXPECT_GT(proofs, 20);
}

}  // namespace
}  // namespace life
