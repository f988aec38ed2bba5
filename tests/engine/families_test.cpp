// Every family of rules, on every grid and every engine that takes them.
#include <fmt/format.h>

#include "life/cycle.h"
#include "life/notation.h"
#include "pattern/pattern_edit.h"
#include "support/agreement.h"

namespace life {
namespace {

using testing::HasSubstr;

std::string draw_set(int most, std::string_view letters = "") {
  std::string set;
  for (int count = 1; count <= most; ++count) {
    if (draw(0, 2) != 0) continue;
    set += std::to_string(count);
    if (count < 2 || count > 6 || letters.empty()) continue;
    set += draw(0, 1) == 0 ? "-" : "";
    set += letters[static_cast<std::size_t>(draw(0, std::ssize(letters) - 1))];
  }
  return set;
}

/// Returns the table of a random rule without B0.
Rule::Table draw_table() {
  const auto spelt = [](const std::string& text) { return parse_rule(text).rule.table(); };
  switch (draw(0, 5)) {
    case 0: return spelt("B" + draw_set(8) + "/S" + draw_set(8));
    case 1: return spelt("B" + draw_set(8, "aceikn") + "/S" + draw_set(8, "aceikn"));
    case 2: return spelt("B" + draw_set(6) + "/S" + draw_set(6) + "H");
    case 3: return spelt("B" + draw_set(4) + "/S" + draw_set(4) + "V");
    case 4: return spelt(fmt::format("W{}", 2 * draw(0, 127)));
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
  int states = draw(0, 1) == 0 ? 2 : many_states[static_cast<std::size_t>(draw(0, 8))];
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

std::vector<std::int64_t> draw_steps(std::int64_t longest) {
  return {draw(0, 3), draw(1, longest), draw(1, 2)};
}

TEST(Families, DenseAgreesOnEveryFiniteGrid) {
  check_property([] {
    const std::array forms{":P{0},{1}",  ":T{0},{1}",    ":T{0}+3,{1}", ":T{0},{1}-2",
                           ":K{0}*,{1}", ":K{0}*+1,{1}", ":K{0},{1}*",  ":K{0},{1}*+1",
                           ":C{0},{1}",  ":S{1}"};
    const std::string grid = fmt::format(fmt::runtime(forms[static_cast<std::size_t>(draw(0, 9))]),
                                         draw(1, 150), draw(1, 40));
    require_agreement(draw_world(grid, true), draw_steps(9), {.engine = EngineKind::dense});
  });
}

TEST(Families, SparseAgreesOnThePlaneAndOnPlainGrids) {
  check_property([] {
    const std::array forms{"",        ":T0,{1}",   ":T{0},0",  ":P0,{1}",
                           ":P{0},0", ":P{0},{1}", ":T{0},{1}"};
    const auto form = static_cast<std::size_t>(draw(0, 6));
    const std::string grid = fmt::format(fmt::runtime(forms[form]), draw(1, 110), draw(1, 60));
    require_agreement(draw_world(grid, form < 3), draw_steps(13), {.engine = EngineKind::sparse});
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
  EXPECT_THAT(refusal("R2,C0,M1,S5..9,B6..7,NM"), HasSubstr("Larger than Life"));
  EXPECT_THAT(refusal("2,6,7,5,9"), HasSubstr("Larger than Life"));
  EXPECT_THAT(refusal("WireWorld"), HasSubstr(".rule table"));
  EXPECT_THAT(refusal("B3/S23Investigator"), HasSubstr("Investigator family"));
  EXPECT_THAT(refusal("B0/S:P0,8"), HasSubstr("strip"));
  EXPECT_THAT(refusal("/02/3"), HasSubstr("finite grid"));
}

}  // namespace
}  // namespace life
