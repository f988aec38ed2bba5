// Censuses and sweeps, and the ordered work that both are made of.
#include <set>
#include <stdexcept>

#include "life/census.h"
#include "life/notation.h"
#include "life/soup.h"
#include "life/sweep.h"
#include "support/agreement.h"
#include "system/ordered_work.h"

namespace life {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(OrderedWork, ThreadsDeliverInOrderUpToAFailure) {
  std::vector<std::uint64_t> delivered;
  const auto work = [&](const OrderedTask& task) -> Delivery {
    if (task.number == 3) throw InputError("the fourth");
    return [&, number = task.number] {
      delivered.push_back(number);
      return true;
    };
  };
  EXPECT_EQ(error_of([&] { work_in_order(100, 4, work, {}); }), "the fourth");
  EXPECT_THAT(delivered, ElementsAre(0, 1, 2));
}

Census census_of(Census census, std::uint64_t soups, const RunOptions& options = {}) {
  extend(census, soups, options);
  return census;
}

TEST(Census, HasApgsearchsSoups) {
  const Pattern soup = census_soup("lifeform", 0);
  EXPECT_EQ(soup.clipped({0, 0, 16, 2}), picture("...OO...O...O..O OOO..O....OO..O."));
  EXPECT_EQ(soup.population(), 122);
}

TEST(Census, SoupsHaveTheirSymmetry) {
  const auto images = [](std::string_view symmetry) {
    std::set<std::vector<Cell>> seen;
    std::vector<Cell> cells = census_soup("root", 7, symmetry).cells();
    for (int i = 0; i < 8; ++i) {
      for (Cell& cell : cells) cell = i == 4 ? Cell{cell.y, cell.x} : Cell{-cell.y, cell.x};
      const Pattern image(cells);
      const Box box = image.bounds().value_or(Bounds{}).to_box().value_or(Box{});
      seen.insert(image.translated(Cell{} - box.corner()).cells());
    }
    return seen.size();
  };
  for (const char* symmetry : {"C1", "C2_1", "C2_2", "C2_4", "C4_1", "C4_4", "D2_+1", "D2_+2",
                               "D2_x", "D4_+1", "D4_+2", "D4_+4", "D4_x1", "D4_x4", "D8_1", "D8_4"})
    EXPECT_EQ(images(symmetry), 8 / (std::string_view(symmetry)[1] - '0')) << symmetry;
}

TEST(Census, CountsWhatIdentifyFindsOnEveryInstructionSet) {
  for (const char* rule : {"B3/S23", "B36/S23", "B2-a/S12"}) {
    const Census empty{.root = "a", .rule = parse_rule(rule).rule};
    ObjectCounts expected;
    for (std::uint64_t soup = 0; soup < 4; ++soup) {
      const World start{.pattern = census_soup("a", soup), .rule = empty.rule};
      for (const auto& [code, count] : identify(start, 20'000).objects) expected[code] += count;
    }
    for (const Simd simd : supported_simd())
      EXPECT_EQ(census_of(empty, 4, {.simd = simd}).objects, expected) << rule << name(simd);
  }
}

TEST(Census, CountsASoupThatMakesAReplicatorAsThat) {
  const Census census = census_of({.root = "a", .rule = parse_rule("HighLife").rule}, 25);
  EXPECT_THAT(census.samples.at("zz_REPLICATOR"), ElementsAre(24));
}

TEST(Census, IsTheSameOnAnyThreadsAndInAnyPieces) {
  const Census whole = census_of({.root = "test"}, 90, {.threads = 1});
  EXPECT_EQ(census_of({.root = "test"}, 90, {.threads = 3}), whole);
  EXPECT_EQ(census_of(parse_log(to_log(census_of({.root = "test"}, 37)), "log"), 90), whole);
}

TEST(Census, NoticesEveryCutInItsLog) {
  const Census census = census_of({.root = "a root: with spaces"}, 1);
  const std::string log = to_log(census);
  EXPECT_EQ(parse_log(log, "log"), census);
  for (std::size_t size = 0; size + 1 < log.size(); ++size)
    EXPECT_THAT(error_of([&] { (void)parse_log(log.substr(0, size), "log"); }), HasSubstr("log:"));
}

std::vector<Trial> trials_of(const Sweep& sweep, const RunOptions& options, std::uint64_t first) {
  std::vector<Trial> trials;
  run_sweep(
      sweep, first, sweep.size(), [&](const Trial& trial) { trials.push_back(trial); }, options);
  return trials;
}

Trial run_plainly(const Sweep& sweep, Trial trial) {
  const Grid& grid = sweep.grids[trial.grid];
  Simulation simulation(
      {.pattern = random_soup(grid.box(), sweep.densities[trial.density], trial.seed),
       .rule = sweep.rules[trial.rule],
       .grid = grid},
      {.engine = EngineKind::dense, .threads = 1});
  const std::optional<Cycle> cycle = advance_until_repeat(simulation, sweep.max_generations);
  trial.period = cycle ? cycle->period.to_int64() : std::nullopt;
  trial.generation = cycle ? cycle->settles_at.to_int64().value_or(-1) : sweep.max_generations;
  trial.population = simulation.population().to_int64().value_or(-1);
  return trial;
}

TEST(Sweep, BoardsInAVectorEndAsTheyDoAlone) {
  check_property([] {
    const std::array rules{draw_rule_for_plane(), parse_rule("B2-a/S12").rule,
                           parse_rule("B013/S24").rule, parse_rule("/2/3").rule};
    const std::vector<Simd> sets = supported_simd();
    const Sweep sweep{.rules = {rules[static_cast<std::size_t>(draw(0, 6) % 4)]},
                      .grids = {Grid({draw(3, 11), draw(3, 11)}, static_cast<Edges>(draw(0, 2)))},
                      .densities = {0.125 * static_cast<double>(draw(0, 8))},
                      .trials = 70,
                      .seed = static_cast<std::uint64_t>(draw(0, 999)),
                      .max_generations = draw(0, 1) == 0 ? draw(0, 9) : draw(10, 150)};
    const Simd simd = sets[static_cast<std::size_t>(draw(0, std::ssize(sets) - 1))];
    const std::vector<Trial> trials = trials_of(sweep, {.threads = 1, .simd = simd}, 0);
    for (std::uint64_t i = 0; i < sweep.trials; i += 23)
      require(trials.at(i) == run_plainly(sweep, sweep.trial(i)), "trial " + std::to_string(i));
  });
}

TEST(Sweep, IsTheSameOnAnyThreadsAndFromAnyTrial) {
  const Sweep sweep{.grids = {Grid({8, 8}, Edges::wrap), Grid({9, 5}, Edges::dead)},
                    .densities = {0.2, 0.5},
                    .trials = 150};
  const std::vector<Trial> whole = trials_of(sweep, {.threads = 1}, 0);
  ASSERT_EQ(whole.size(), 600);
  EXPECT_EQ(trials_of(sweep, {.threads = 3}, 0), whole);
  EXPECT_EQ(trials_of(sweep, {.threads = 2}, 277), std::vector(whole.begin() + 277, whole.end()));
}

}  // namespace
}  // namespace life
