// The families beyond 3x3 tables, compared with the reference engine on every engine that takes
// them.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "format/rule_file/rule_file.h"
#include "life/cycle.h"
#include "life/notation.h"
#include "pattern/pattern_edit.h"
#include "support/agreement.h"

namespace life {
namespace {

using enum EngineKind;

/// Returns a patch of random cells in the states below `states`, which may touch the grid's edges.
World with_cells(World world, int states, std::int64_t side = 12) {
  const Box room = intersection(world.grid.box(), {-20, -20, 40, 40});
  const Cell corner{draw(room.x, room.right() - 1) - (side / 2),
                    draw(room.y, room.bottom() - 1) - (side / 2)};
  world.pattern = random_states(intersection(room, {corner.x, corner.y, side, side}), states,
                                static_cast<std::uint64_t>(draw(0, 9999)));
  world.generation = draw(0, 3);
  return world;
}

/// Checks a rule on the plane with HashLife, or on some other grid with the tiled engine.
void require_agreement_on_any_grid(const Rule& rule) {
  const bool needs_finite_grid = rule.births_from_nothing();
  const bool uses_hash = !needs_finite_grid && draw(0, 1) == 0;
  const std::string grid = needs_finite_grid || draw(0, 1) == 0
                               ? draw_grid_suffix(finite_grids, {20, 14})
                               : draw_grid_suffix(plain_grids, {30, 20});
  World world = world_of(uses_hash ? "Life" : "Life" + grid);
  world.rule = rule;
  require_agreement(with_cells(world, rule.states()), draw_steps(6),
                    {.engine = uses_hash ? hash : tiled});
}

std::string draw_base_rule() {
  switch (draw(0, 4)) {
    case 0: return "B" + draw_set(8) + "/S" + draw_set(8);
    case 1: return "B" + draw_set(8, "aceikn") + "/S" + draw_set(8, "aceikn");
    case 2: return "B" + draw_set(6, "omp") + "/S" + draw_set(6) + "H";
    case 3: return "B" + draw_set(4) + "/S" + draw_set(4) + "V";
    default: return "Life";
  }
}

TEST(MarkedRules, HistoryAgreesInTheBitKernels) {
  check_property([] {
    const EngineKind engine = draw_from(std::array{dense, sparse, hash});
    std::string grid;
    if (engine == dense) grid = draw_grid_suffix(finite_grids, {90, 20});
    if (engine == sparse) grid = draw_grid_suffix(plain_grids, {90, 40});
    const World world = world_of(draw_base_rule() + "History" + grid);
    require_agreement(with_cells(world, draw_from(std::array{2, 3, 6})), draw_steps(9),
                      {.engine = engine});
  });
}

TEST(MarkedRules, AllStatesAgreeThroughTheirTrees) {
  const std::array rules{"LifeHistory",    "B2-a/S12History",        "B2/S34HSuper",    "LifeSuper",
                         "B13/S012VSuper", "B2e3/S23-aInvestigator", "LifeInvestigator"};
  std::vector<Rule> built;  // A rule builds its tree only once.
  built.reserve(rules.size());
  for (const char* text : rules) built.push_back(parse_rule(text).rule);
  check_property([&] { require_agreement_on_any_grid(draw_from(built)); });
}

TEST(MarkedRules, AGliderLeavesItsEnvelopeAndStillRepeats) {
  const World glider = world_of("LifeHistory", builtin("glider").pattern);
  const World later = evolve(glider, 400);
  EXPECT_EQ(later.population(), 5);
  EXPECT_EQ(later.pattern.state_at({50, 50}), 2);
  Simulation simulation(glider);
  EXPECT_EQ(advance_until_repeat(simulation, 100), (Cycle{0, 4, {1, 1}}));
}

TEST(MarkedRules, AWallKillsItsNeighboursButAllowsBirths) {
  const auto cells = [](const std::string& rle) {
    return parse_world("x = 0, y = 0, rule = LifeHistory\n" + rle, "").world;
  };
  EXPECT_EQ(evolve(cells(".F$$3A!"), 1).pattern, cells(".F$.A$BAB$.A!").pattern);
  EXPECT_EQ(evolve(cells(".F$$3A!"), 2).pattern, cells(".F$.B$3A$.B!").pattern);
}

TEST(VonNeumannsRules, AgreeThroughTheirTrees) {
  const std::array rules{parse_rule("JvN29").rule, parse_rule("Nobili32").rule,
                         parse_rule("Hutton32").rule};
  check_property([&] { require_agreement_on_any_grid(draw_from(rules)); });
}

struct TableKind {
  std::string_view neighbourhood;
  int neighbours;
  std::vector<std::string_view> symmetries;
};

/// Returns the text of a random table, whose variables are sometimes bound.
std::string draw_table() {
  const TableKind kind = draw_from(std::vector<TableKind>{
      {"Moore",
       8,
       {"none", "rotate4", "rotate8", "reflect_horizontal", "rotate4reflect", "rotate8reflect",
        "permute"}},
      {"vonNeumann", 4, {"none", "rotate4", "reflect_horizontal", "rotate4reflect", "permute"}},
      {"hexagonal", 6, {"none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute"}},
      {"oneDimensional", 2, {"none", "reflect", "permute"}}});
  const std::int64_t states = draw_from(std::array{2, 3, 4, 7});
  std::string text = fmt::format("@TABLE\nn_states:{}\nneighborhood:{}\nsymmetries:{}\n", states,
                                 kind.neighbourhood, draw_from(kind.symmetries));
  constexpr std::string_view variables = "abcdefghijkl";
  for (const char variable : variables)
    text += fmt::format("var {}={{{},0,{}}}\n", variable, draw(0, states - 1), draw(0, states - 1));
  for (std::int64_t lines = draw(1, 6); lines > 0; --lines) {
    std::vector<std::string> fields;
    while (std::ssize(fields) <= kind.neighbours)
      fields.push_back(draw(0, 3) == 0 ? std::to_string(draw(0, 1))
                                       : std::string{draw_from(variables)});
    fields.push_back(draw(0, 1) == 0 ? draw_from(fields) : std::to_string(draw(0, states - 1)));
    text += fmt::format("{}\n", fmt::join(fields, ","));
  }
  return text;
}

// The reference engine tries the table's lines in turn, so this tests the compiled tree too.
TEST(RuleTables, AgreeInEveryNeighbourhoodAndSymmetry) {
  check_property([] {
    const std::string text = draw_table();
    require_agreement_on_any_grid(read_rule_file(Source(text, "table"), "Drawn").value_or(Rule{}));
  });
}

std::string draw_digits(std::int64_t count) {
  std::string digits;
  while (std::ssize(digits) < count) digits += draw_from(std::string_view("00112389ADF"));
  return digits;
}

std::string draw_range_rule(bool may_have_b0) {
  const std::int64_t range = draw(1, 4);
  const std::int64_t states = may_have_b0 || draw(0, 1) == 0 ? 2 : draw(3, 9);
  const std::int64_t cells = ((2 * range) + 1) * ((2 * range) + 1);
  std::string shape{draw_from(std::string_view("MNC2+X*#BDHA3GLF@WW"))};
  if (shape == "@") shape += 'F' + draw_digits((range * (range + 1)) - 1);
  if (shape == "W") shape += "13" + draw_digits((cells * draw(1, 2)) - 2);
  if (shape[0] == 'W' && draw(0, 1) == 0) shape += ",01" + draw_digits(states - 2);
  if (shape.size() > 1 && draw(0, 3) == 0) shape += 'L';
  // Sums that the neighbourhood cannot reach are refused, so they are made smaller until they fit.
  for (std::int64_t most = cells / 2;; most /= 2) {
    const auto sums = [&](std::int64_t least) {
      const std::int64_t low = draw(least, least + (most / 2));
      return fmt::format("{}-{},{}", low, low + draw(0, most / 2), draw(least, least + most));
    };
    const std::string text = fmt::format("R{},C{},S{},B{},N{}", range, states, sums(0),
                                         sums(may_have_b0 ? 0 : 1), shape);
    if (most == 0 || error_of([&] { world_of(text); }) == "no error") return text;
  }
}

TEST(LargerThanLife, AgreesInEveryNeighbourhood) {
  check_property([] {
    const std::string grid = draw_grid_suffix(plain_grids, {30, 20});
    const bool is_strip =
        grid.starts_with(":P0,") || (grid.starts_with(":P") && grid.ends_with(",0"));
    const World world = world_of(draw_range_rule(!is_strip && draw(0, 3) == 0) + grid);
    require_agreement(with_cells(world, world.rule.states(), 8), {draw(0, 1), draw(1, 2)}, {});
  });
}

TEST(LargerThanLife, AgreesAcrossTilesAndWithWideSums) {
  for (const char* rule : {"R2,C0,M1,S7..12,B8..11,NM:T270,70", "R9,C3,S90-170,B100-150,NC:P30,70",
                           "R16,C2,S25000-60000,B30000-45000,NG:T24,20"}) {
    World world = world_of(rule);
    world.pattern = random_states(world.grid.box(), 2, 1);
    EXPECT_EQ(disagreement(world, {1, 1}, {.engine = tiled}), "");
    EXPECT_GT(evolve(world, 1).population(), 0) << rule;
  }
}

TEST(TiledEngine, GivesTheSameCellsOnAnyNumberOfThreads) {
  for (const char* rule : {"R2,C0,M1,S7..12,B8..11,NM:T700,300", "WireWorld:T700,300"}) {
    World world = world_of(rule);
    world.pattern = random_states(world.grid.box(), world.rule.states(), 1);
    EXPECT_EQ(evolve(world, 9, {.engine = tiled, .threads = 3}),
              evolve(world, 9, {.engine = tiled, .threads = 1}));
  }
}

TEST(TiledEngine, SleepsAndWakesAsHashLifeWouldHaveIt) {
  for (const char* name : {"langtons-ant", "wireworld-clock"})
    EXPECT_EQ(disagreement(builtin(name), {11'000, 1, 2001}, {.engine = tiled}, hash), "");
}

TEST(MargolusRules, Agree) {
  check_property([] {
    std::vector<std::int64_t> blocks(16);
    for (std::int64_t& block : blocks) block = draw(0, 15);
    const EngineKind engine = draw_from(std::array{hash, tiled});
    std::string grid = engine == hash ? ""
                                      : fmt::format(fmt::runtime(draw_from(plain_grids)),
                                                    2 * draw(1, 9), 2 * draw(1, 9));
    const bool blinks = !grid.starts_with(":P") && draw(0, 3) == 0;
    blocks.front() = blinks ? 15 : 0;
    if (blinks) blocks.back() = 0;
    const World world = world_of(fmt::format("M{}{}", fmt::join(blocks, ","), grid));
    require_agreement(with_cells(world, 2), draw_steps(9), {.engine = engine});
  });
}

TEST(MargolusRules, ABilliardBallMovesDiagonally) {
  Simulation ball(world_of("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", picture("O")));
  EXPECT_EQ(advance_until_repeat(ball, 100), (Cycle{0, 1, {1, 1}}));
}

TEST(AlternatingRules, Agree) {
  check_property([] {
    const EngineKind engine = draw_from(std::array{sparse, hash, tiled});
    const std::string grid = engine == hash ? "" : draw_grid_suffix(plain_grids, {40, 30});
    const std::string rules = engine == tiled && draw(0, 1) == 0
                                  ? "R2,C2,S4-8,B6-7|R2,C2,S3-5,B4,NN"
                                  : draw_base_rule() + '|' + draw_base_rule();
    require_agreement(with_cells(world_of(rules + grid), 2), draw_steps(7), {.engine = engine});
  });
}

TEST(AlternatingRules, TheFirstStepsFromEvenGenerations) {
  World pair = world_of("B/S012345678|B/S", picture("OO"));
  EXPECT_EQ(evolve(pair, 1).population(), 2);
  pair.generation = 1;
  EXPECT_EQ(evolve(pair, 1).population(), 0);
}

}  // namespace
}  // namespace life
