// What is particular to StreamLife: streams of spaceships that pass, graze and collide.
#include <array>

#include "engine/registry.h"
#include "pattern/pattern_edit.h"
#include "support/agreement.h"

namespace life {
namespace {

constexpr RunOptions streamed{.engine = EngineKind::stream, .threads = 1, .memory = 1 << 28};
constexpr RunOptions sparse{.engine = EngineKind::sparse, .threads = 1, .memory = 1 << 28};

/// A spaceship of period 4, and the shift that it makes in that time.
struct Ship {
  std::string_view rows;
  Offset shift;
};

constexpr Ship glider{".O. ..O OOO", {1, 1}};
constexpr std::array eastbound_ships{Ship{"O..O. ....O O...O .OOOO", {2, 0}},
                                     Ship{"..O... O...O. .....O O....O .OOOOO", {2, 0}},
                                     Ship{"..OO... O....O. ......O O.....O .OOOOOO", {2, 0}}};

/// Returns ships that follow each other to the origin, and reach it at these generations.
Pattern stream_of(const Ship& ship, std::span<const std::int64_t> arrivals) {
  std::array<Pattern, 4> phases{picture(ship.rows)};
  for (std::size_t phase = 1; phase < 4; ++phase)
    phases.at(phase) = evolve({.pattern = phases.at(phase - 1)}, 1, sparse).pattern;
  Pattern stream;
  for (const std::int64_t arrival : arrivals) {
    const std::int64_t periods = (arrival + 3) / 4;
    const Pattern& phase = phases.at(static_cast<std::size_t>((4 * periods) - arrival));
    stream =
        overlaid(stream, phase.translated({-periods * ship.shift.dx, -periods * ship.shift.dy}));
  }
  return stream;
}

Pattern quarter_turns(Pattern pattern, std::int64_t turns) {
  for (; turns > 0; --turns) pattern = turned(pattern, Turn::clockwise);
  return pattern;
}

/// Returns two streams, of which the second goes the opposite way, on a lane further south.
Pattern opposed(const Pattern& first, const Pattern& second, std::int64_t lane) {
  return overlaid(first, quarter_turns(second, 2).translated({0, lane}));
}

/// Returns arrivals with uneven gaps, so that a long stream does not repeat itself.
std::vector<std::int64_t> uneven_arrivals(std::int64_t ships, Word seed) {
  std::vector<std::int64_t> arrivals{40 + static_cast<std::int64_t>(seed % 64)};
  while (std::ssize(arrivals) < ships)
    arrivals.push_back(arrivals.back() + 36 +
                       static_cast<std::int64_t>(mix_in(seed, arrivals.size()) % 64));
  return arrivals;
}

World long_passing_streams(std::int64_t ships) {
  return {.pattern = opposed(stream_of(glider, uneven_arrivals(ships, 1)),
                             stream_of(glider, uneven_arrivals(ships, 2)), 30)};
}

/// Draws two streams in any direction. Their lanes are often just close enough to touch, or just
/// not. Sometimes a soup lies near them, or a third stream crosses.
World draw_streams() {
  const bool is_diagonal = draw(0, 1) == 0;
  const auto draw_stream = [&] {
    return stream_of(is_diagonal ? glider : draw_from(eastbound_ships),
                     uneven_arrivals(draw(1, 12), static_cast<Word>(draw(0, 9999))));
  };
  const Pattern first = draw_stream();
  Pattern cells = opposed(first, draw_stream(), draw(0, 3) == 0 ? draw(-70, 70) : draw(-14, 22));
  if (draw(0, 4) == 0) cells = overlaid(cells, draw_patches({-60, -60, 120, 120}));
  if (draw(0, 4) == 0) cells = overlaid(cells, quarter_turns(draw_stream(), 1));
  if (draw(0, 1) == 0) cells = turned(cells, Turn::left_to_right);
  cells = quarter_turns(cells, draw(0, 3)).translated({draw(-300, 300), draw(-300, 300)});
  // The second rule has the same ships, but their collisions differ.
  return world_of(draw(0, 3) == 0 ? "B38/S238" : "B3/S23", cells);
}

TEST(Stream, MatchesSparseOnStreamsThatPassGrazeAndCollide) {
  check_property([] {
    require_agreement(draw_streams(), {draw(0, 40), draw(0, 900), draw(0, 300)}, streamed,
                      EngineKind::sparse);
  });
}

// The first step sorts the ships into layers. The second is one leap over their whole meeting.
TEST(Stream, MatchesSparseForTwoShipsOnEveryNearbyLane) {
  for (const Ship& ship : {glider, eastbound_ships[0], eastbound_ships[2]}) {
    for (std::int64_t lane = -16; lane <= 24; ++lane) {
      for (std::int64_t delay = 0; delay < 8; ++delay) {
        const Pattern ships = opposed(stream_of(ship, std::array<std::int64_t, 1>{150}),
                                      stream_of(ship, std::array{150 + delay}), lane);
        const World start{.pattern = quarter_turns(ships, delay / 2).translated({lane, delay})};
        Simulation simulation(start, streamed);
        simulation.advance(16);
        simulation.advance(256);
        ASSERT_EQ(simulation.world(), evolve(start, 272, sparse)) << lane << ", " << delay;
      }
    }
  }
}

TEST(Stream, MatchesSparseUnderATinyMemoryLimit) {
  check_property([] {
    const World start = draw_streams();
    RunOptions cramped = streamed;
    cramped.memory = draw(300, 500) << 10;
    const std::int64_t generations = draw(0, 600);
    require(evolve(start, generations, cramped) == evolve(start, generations, sparse),
            std::to_string(generations));
  });
}

TEST(Stream, NeedsFarLessMemoryThanHashLifeWhereStreamsPass) {
  const World start = long_passing_streams(300);
  const auto hashed = hash_engine.load(start, {.memory = 1 << 28});
  const auto layered = stream_engine.load(start, {.memory = 1 << 28});
  hashed->advance(1 << 15, {});
  layered->advance(1 << 15, {});
  EXPECT_EQ(layered->snapshot(std::nullopt), hashed->snapshot(std::nullopt));
  EXPECT_EQ(layered->population(), 2 * 300 * 5);
  EXPECT_LT(2 * layered->memory_used(), hashed->memory_used());
}

TEST(Stream, IsPromisingOnlyWhereManyShipsGoOppositeWays) {
  const Pattern ships = stream_of(glider, uneven_arrivals(1500, 1));
  const World one_way{.pattern = overlaid(ships, ships.translated({0, 40}))};
  EXPECT_FALSE(stream_engine.is_promising(one_way));
  EXPECT_TRUE(hash_engine.is_promising(one_way));

  const World both_ways = evolve(long_passing_streams(1500), 50'000, streamed);
  EXPECT_TRUE(stream_engine.is_promising(both_ways));
  EXPECT_FALSE(hash_engine.is_promising(both_ways));
  Simulation simulation(both_ways);
  simulation.advance(1'000'000'000);
  EXPECT_EQ(simulation.info().engine, EngineKind::stream);
  EXPECT_EQ(simulation.population(), 2 * 1500 * 5);
}

TEST(Stream, RefusesOtherKindsOfRule) {
  for (const std::string_view rule : {"B2-a/S12", "/2/3", "B03/S23", "LifeHistory"}) {
    EXPECT_THAT(error_of([&] { Simulation(world_of(rule), streamed); }),
                testing::HasSubstr("only birth/survival rules"));
  }
}

TEST(StreamThreads, MatchSparseWithAndWithoutCollecting) {
  World start = long_passing_streams(60);
  start.pattern = overlaid(start.pattern, random_states({100, -150, 200, 200}, 2, 1));
  const World expected = evolve(start, 1999, sparse);
  for (const std::uint64_t memory : {1U << 30, 2U << 20}) {
    Simulation simulation(start, {.engine = EngineKind::stream, .threads = 4, .memory = memory});
    simulation.advance(1999);
    EXPECT_EQ(simulation.info().threads, 4);
    EXPECT_EQ(simulation.world(), expected);
  }
}

}  // namespace
}  // namespace life
