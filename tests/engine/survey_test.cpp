// Reading the population and the bounds at every generation.
#include "life/notation.h"
#include "life/soup.h"
#include "pattern/pattern_edit.h"
#include "support/agreement.h"

namespace life {
namespace {

void require_right_surveys(const World& start, const RunOptions& options) {
  Simulation simulation(start, options);
  // A whole snapshot would make the engine forget its surveys.
  const Box all{-5000, -5000, 10'000, 10'000};
  for (int report = 0; report < 40; ++report) {
    simulation.advance(draw(0, 4) == 0 ? draw(0, 150) : 1);
    const Pattern cells = simulation.pattern(all);
    require(simulation.population() == cells.population() && simulation.bounds() == cells.bounds(),
            to_string(start.rule, start.grid) + " at " + simulation.generation().to_string());
  }
}

TEST(Survey, FollowsSparseBlocksAsTheySleepAndWake) {
  check_property([] {
    const Grid torus({draw(100, 400), draw(100, 400)}, Edges::wrap);
    require_right_surveys(
        {.pattern = draw_patches(torus.box()), .grid = draw(0, 1) == 0 ? torus : Grid()},
        {.engine = EngineKind::sparse});
  });
}

TEST(Survey, FollowsHashLifeThroughCollections) {
  check_property([] {
    const EngineKind engine = draw_from(std::array{EngineKind::hash, EngineKind::stream});
    require_right_surveys({.pattern = draw_patches({-20, -20, 40, 40})},
                          {.engine = engine, .threads = 1, .memory = 200 << 10});
  });
}

// The field has 40,000 blocks in thousands of positions, and a glider leaves it. Visiting every
// part for every report would take far longer than a test may.
TEST(Survey, CostsNothingForWhatDoesNotChange) {
  std::vector<Cell> cells;
  for (std::int64_t i = 0; i < 40'000; ++i) {
    const Cell corner{(i % 200 * 128) + (i % 59), (i / 200 * 128) + (i / 59 % 59)};
    for (const Offset part : {Offset{0, 0}, {1, 0}, {0, 1}, {1, 1}}) cells.push_back(corner + part);
  }
  const World start{.pattern = overlaid(Pattern(cells), picture("OOO O.. .O.", {-20, -20}))};
  for (const EngineKind engine : {EngineKind::sparse, EngineKind::hash, EngineKind::automatic}) {
    Simulation simulation(start, {.engine = engine, .threads = 1});
    for (int generation = 1; generation <= 50'000; ++generation) {
      simulation.advance(1);
      ASSERT_EQ(simulation.population(), 160'005);
      if (generation % 4 != 0) continue;
      ASSERT_EQ(simulation.bounds().value_or(Bounds{}).x, -20 - (generation / 4));
    }
  }
}

TEST(Survey, ReadsASmallRegionOfALargeSparseField) {
  const World start{.pattern = random_soup({-500, -500, 1000, 1000}, 0.3, 1)};
  Simulation simulation(start, {.engine = EngineKind::sparse});
  for (std::int64_t generation = 0; generation < 9; ++generation, simulation.advance(1)) {
    const Pattern whole = simulation.world().pattern;
    for (const Box region : {Box{0, -96, 96, 96}, Box{-93, 3, 100, 1}, Box{480, 480, 50, 50}})
      EXPECT_EQ(simulation.pattern(region), whole.clipped(region));
  }
}

}  // namespace
}  // namespace life
