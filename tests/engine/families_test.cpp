// The rules that are a table of 3x3 squares, on every grid and every engine that takes them.
#include <fmt/format.h>

#include "life/cycle.h"
#include "life/notation.h"
#include "pattern/pattern_edit.h"
#include "support/agreement.h"

namespace life {
namespace {

using testing::HasSubstr;

/// Returns the table of a random rule without B0.
Rule::Table draw_table() {
  const auto spelt = [](const std::string& text) { return parse_rule(text).rule.table(); };
  switch (draw(0, 6)) {
    case 0: return spelt("B" + draw_set(8) + "/S" + draw_set(8));
    case 1: return spelt("B" + draw_set(8, "aceikn") + "/S" + draw_set(8, "aceikn"));
    case 2: return spelt("B" + draw_set(6) + "/S" + draw_set(6) + "H");
    case 3: return spelt("B" + draw_set(4) + "/S" + draw_set(4) + "V");
    case 4: return spelt(fmt::format("W{}", 2 * draw(0, 127)));
    case 5: return spelt("B" + draw_set(6, "omp") + "/S" + draw_set(6, "omp") + "H");
    default: break;
  }
  Rule::Table table;
  const Pattern bits = random_states({1, 0, 511, 1}, 2, static_cast<std::uint64_t>(draw(0, 9999)));
  for (const Cell cell : bits.cells()) table.set(static_cast<std::size_t>(cell.x));
  return table;
}

World draw_world(const std::string& grid, bool may_have_b0) {
  World world = world_of("Life" + grid);
  Rule::Table table = draw_table();
  const std::array many_states{3, 4, 5, 8, 9, 16, 17, 100, 256};
  int states = draw(0, 1) == 0 ? 2 : draw_from(many_states);
  if (may_have_b0 && draw(0, 2) == 0) {
    table.set(0).set(table.size() - 1, draw(0, 1) == 0);
    if (!world.grid.is_finite()) states = 2;
  }
  world.rule = Rule(table, states);
  world.generation = draw(0, 3);
  const Box room = intersection(world.grid.box(), {-40, -40, 80, 80});
  const Box patch =
      intersection(room, {draw(room.x, room.right() - 1), draw(room.y, room.bottom() - 1), 9, 9});
  world.pattern = overlaid(random_states(patch, states, 1), draw_patches(room));
  return world;
}

TEST(Families, DenseAgreesOnEveryFiniteGrid) {
  check_property([] {
    const std::string grid = draw_grid_suffix(finite_grids, {150, 40});
    require_agreement(draw_world(grid, true), draw_steps(9), {.engine = EngineKind::dense});
  });
}

TEST(Families, SparseAgreesOnThePlaneAndOnPlainGrids) {
  check_property([] {
    const bool may_have_b0 = draw(0, 1) == 0;
    const std::string grid =
        draw_grid_suffix(std::span(plain_grids).first(may_have_b0 ? 3 : 7), {110, 60});
    require_agreement(draw_world(grid, may_have_b0), draw_steps(13),
                      {.engine = EngineKind::sparse});
  });
}

TEST(Families, HashAgreesOnThePlane) {
  check_property(
      [] { require_agreement(draw_world("", true), draw_steps(9), {.engine = EngineKind::hash}); });
}

TEST(Families, HashAndAutoAgreeWithSparseFurtherOn) {
  for (const std::string_view rule : {"B2-a/S12", "B013568/S01", "B0123478/S01234678", "/2/3",
                                      "345/2/4", "23/3/9", "23/36/40", "2-a3/34/3"}) {
    World world = world_of(rule, random_states({-9, -9, 18, 18}, 2, 3));
    world.generation = 1;
    for (const EngineKind engine : {EngineKind::hash, EngineKind::automatic})
      EXPECT_EQ(disagreement(world, {101, 64, 33, 1, 1}, {.engine = engine}, EngineKind::sparse),
                "");
  }
}

TEST(Families, AGenerationsShipFliesAstronomicallyFar) {
  const World ship = parse_world("x = 2, y = 2, rule = /2/3\nBA$BA!", "").world;
  const Count far = (Count(1) << 100) + 1;
  EXPECT_EQ(evolve(ship, far).pattern.bounds(), (Bounds{far, 0, 2, 2}));
}

TEST(Families, CellsDifferFromALiveBackground) {
  const World holes = world_of("AntiLife", builtin("glider").pattern);
  EXPECT_TRUE(holes.background_alive());
  EXPECT_EQ(evolve(holes, 1001).pattern, evolve(builtin("glider"), 1001).pattern);

  // The middle of a large torus, on which B0 has its true meaning, shows the same.
  const World plane = evolve(world_of("B013/S23", holes.pattern), 7);
  const World torus = evolve(world_of("B013/S23:T40,40", holes.pattern), 7);
  EXPECT_TRUE(plane.background_alive());
  EXPECT_FALSE(torus.background_alive());
  EXPECT_EQ(overlaid(plane.pattern, torus.pattern).population(), 40 * 40);
  EXPECT_EQ(without(plane.pattern, torus.pattern), plane.pattern);
}

TEST(Families, ABlinkingBackgroundCountsTowardsAPeriod) {
  Simulation empty(world_of("B0/S"));
  EXPECT_EQ(advance_until_repeat(empty, 100).value_or(Cycle{}).period, 2);
}

TEST(Families, WhatCannotRunIsNamed) {
  const auto refusal = [](std::string_view rule) {
    return error_of([&] { static_cast<void>(evolve(world_of(rule), 1)); });
  };
  EXPECT_THAT(refusal("B4/S345L"), HasSubstr("triangular family"));
  EXPECT_THAT(refusal("W31"), HasSubstr("odd Wolfram"));
  EXPECT_THAT(refusal("2PCA4,0,2,4,12,8,5,9,7,1,6,10,11,3,13,14,15"), HasSubstr("PCA"));
  EXPECT_THAT(refusal("Wirewold"), HasSubstr("did you mean WireWorld?"));
  EXPECT_THAT(refusal("R2,C2,S4-8,B6-7:K8*,8"), HasSubstr("plain torus"));
  EXPECT_THAT(refusal("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15:T7,8"), HasSubstr("even"));
  EXPECT_THAT(refusal("B0/S:P0,8"), HasSubstr("strip"));
  EXPECT_THAT(refusal("/02/3"), HasSubstr("finite grid"));
}

}  // namespace
}  // namespace life
