// What is particular to the sparse engine: edges, sleep, memory and threads.
#include "life/soup.h"
#include "support/agreement.h"

namespace life {
namespace {

constexpr RunOptions sparse{.engine = EngineKind::sparse};

Grid draw_edges(Size size) {
  const Seam seam{draw(0, 1) == 0 ? Join::none : Join::straight};
  return {size, seam, seam};
}

TEST(Sparse, MatchesReferenceOnSmallGrids) {
  check_property([] {
    const std::int64_t most = draw(0, 1) == 0 ? 9 : 60;
    const Grid grid = draw_edges({draw(1, most), draw(1, most)});
    require_agreement(
        {.pattern = draw_patches(grid.box()), .rule = draw_rule_for_plane(), .grid = grid},
        {draw(0, 6), draw(0, 12)}, sparse);
  });
}

TEST(Sparse, MatchesReferenceOnStrips) {
  check_property([] {
    const std::int64_t side = draw(1, 60);
    const Grid grid = draw_edges(draw(0, 1) == 0 ? Size{side, 0} : Size{0, side});
    const Pattern cells = draw_patches(intersection(grid.box(), {-40, -40, 80, 80}));
    require_agreement({.pattern = cells, .grid = grid}, {draw(0, 6), draw(0, 12)}, sparse);
  });
}

// The runs are long enough for tiles to sleep and wake, and for blocks to be freed and used again.
TEST(Sparse, MatchesDenseAcrossEdgesOverLongRuns) {
  check_property([] {
    const Grid grid = draw_edges({draw(20, 700), draw(20, 700)});
    require_agreement({.pattern = draw_patches(grid.box()), .grid = grid},
                      {draw(0, 300), draw(0, 3), draw(0, 600)}, sparse, EngineKind::dense);
  });
}

TEST(Sparse, TakesAGliderRoundTheCornerOfAHugeTorusInLittleMemory) {
  constexpr std::int64_t half = 500'000'000;
  const World start =
      world_of("B3/S23:T1000000000,1000000000", picture(".O. ..O OOO", {half - 9, half - 5}));
  for (const EngineKind engine : {EngineKind::sparse, EngineKind::automatic}) {
    EXPECT_EQ(evolve(start, 400'000, {.engine = engine, .memory = 1 << 20}).pattern,
              picture(".O. ..O OOO", {-half + 99'991, -half + 99'995}));
  }
}

TEST(Sparse, MatchesHashUnderATinyMemoryLimit) {
  EXPECT_EQ(disagreement(builtin("acorn"), {5001, 20'002},
                         {.engine = EngineKind::sparse, .memory = 2 << 20}, EngineKind::hash),
            "");
}

// Only a run this long gets a memo of windows. Its ash and gliders also leave many windows narrow.
TEST(Sparse, MatchesHashOnceWindowsAreMemoised) {
  for (const std::string_view rule : {"B3/S23", "B36/S23", "B3/S2-i34q", "B2-a/S12"}) {
    const World start = world_of(rule, random_soup({-60, -60, 120, 120}, 0.3, 1));
    EXPECT_EQ(disagreement(start, {1001, 702}, sparse, EngineKind::hash), "");
  }
}

TEST(SparseThreads, MatchOneThread) {
  for (const std::string_view rule : {"B3/S23", "B36/S23:T1500,1400"}) {
    const World start = world_of(rule, random_soup({-750, -700, 1500, 1400}, 0.3, 1));
    Simulation simulation(start, {.engine = EngineKind::sparse, .threads = 3});
    simulation.advance(41);
    EXPECT_EQ(simulation.info().threads, 3);
    EXPECT_EQ(simulation.world(), evolve(start, 41, {.engine = EngineKind::sparse, .threads = 1}));
  }
}

}  // namespace
}  // namespace life
