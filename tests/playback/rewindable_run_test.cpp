#include "playback/rewindable_run.h"

#include <map>
#include <vector>

#include "life/notation.h"
#include "life/soup.h"
#include "playback/edits.h"
#include "support/support.h"

namespace life {
namespace {

const RunOptions one_thread{.threads = 1};

World soup(std::string_view rule, std::uint64_t seed = 1) {
  return world_of(rule, random_soup({-8, -8, 16, 16}, 0.4, seed));
}

const World& go(RewindableRun& run, const Count& generation) {
  run.set_destination(generation);
  run.advance();
  return run.world();
}

Change dot(Cell cell, std::uint64_t gesture = 0) { return edits::stroke(cell, cell, 1, gesture); }

/// A model of a RewindableRun, which keeps every edited world whole.
struct Model {
  [[nodiscard]] World at(std::int64_t generation) const {
    const auto& [since, world] = *std::prev(edited.upper_bound(generation));
    return evolve(world, generation - since, one_thread);
  }

  std::map<std::int64_t, World> edited;
  std::int64_t now = 0;
};

TEST(RewindableRun, AgreesWithKeepingEverything) {
  check_property([] {
    const World start = soup(draw(0, 1) == 0 ? "B3/S23" : "B3/S23:T24,20");
    RewindableRun run(start, one_thread, static_cast<std::size_t>(draw(0, 20'000)));
    Model model{{{0, start}}};
    std::vector<Model> past;
    std::vector<Model> future;
    const auto exchange = [&](std::vector<Model>& from, std::vector<Model>& to) {
      if (from.empty()) return;
      to.push_back(std::exchange(model, from.back()));
      from.pop_back();
    };
    const auto make = [&](const Change& change) {
      run.change(change);
      const World before = model.at(model.now);
      if (change.edit(before) == before) return;
      past.push_back(model);
      future.clear();
      model.edited.erase(model.edited.upper_bound(model.now), model.edited.end());
      model.edited[model.now] = change.edit(before);
    };
    for (int move = 0; move < 20; ++move) {
      switch (draw(0, 6)) {
        case 0: run.undo(), exchange(past, future); break;
        case 1: run.redo(), exchange(future, past); break;
        case 2: make(edits::stroke({draw(-9, 9), draw(-9, 9)}, {}, draw(0, 1) == 0, 0)); break;
        case 3:
          make(edits::set_rule(parse_rule(draw(0, 1) == 0 ? "Life" : "HighLife").rule));
          break;
        default: run.set_destination(model.now = draw(0, 150));
      }
      run.advance();
      require(run.world() == model.at(model.now), "the world");
    }
  });
}

TEST(RewindableRun, KeepsItsKeyframesWithinTheBound) {
  constexpr std::size_t bound = 30'000;
  const World start = soup("Life", 2);
  RewindableRun run(start, one_thread, bound);
  for (int generation = 10; generation < 600; generation += 10) {
    go(run, generation);
    run.change(dot({-500, generation}));
    EXPECT_LE(run.keyframes().bytes(), bound);
  }
  EXPECT_GT(run.keyframes().bytes(), bound / 2);
  EXPECT_EQ(go(run, 9), evolve(start, 9));
}

TEST(RewindableRun, StepsBackFromAnAstronomicGeneration) {
  RewindableRun run(builtin("gosper-gun"), one_thread);
  const Count far = Count(1) << 100;
  go(run, far);
  EXPECT_EQ(go(run, far - 1), evolve(builtin("gosper-gun"), far - 1));
  EXPECT_EQ(go(run, -5).generation, 0);
  EXPECT_EQ(run.history().furthest(), far);
}

TEST(RewindableRun, UndoesAGestureAsOne) {
  RewindableRun run({}, one_thread);
  run.change(dot({0, 0}, 1));
  run.change(dot({1, 0}, 2));
  run.change(dot({2, 0}, 2));
  run.undo();
  run.advance();
  EXPECT_EQ(run.world().pattern, picture("O"));
}

TEST(RewindableRun, KnowsWhatIsUnsaved) {
  RewindableRun run(soup("Life"), one_thread);
  const auto is_unsaved = [&] { return run.history().has_unsaved_work(); };
  run.change(edits::set_rule(parse_rule("HighLife").rule));
  go(run, 5);
  EXPECT_FALSE(is_unsaved());
  run.change(dot({50, 50}));
  EXPECT_TRUE(is_unsaved());
  run.mark_saved();
  EXPECT_FALSE(is_unsaved());
  run.change(dot({60, 60}));
  run.reset();
  EXPECT_TRUE(is_unsaved());
  run.undo();
  run.undo();
  EXPECT_FALSE(is_unsaved());
}

TEST(RewindableRun, ResetKeepsThePresentRuleAndCanBeUndone) {
  RewindableRun run(soup("Life"), one_thread);
  go(run, 5);
  run.change(edits::set_rule(parse_rule("HighLife").rule));
  const World later = go(run, 9);
  run.reset();
  EXPECT_EQ(run.world(), soup("HighLife"));
  run.undo();
  EXPECT_EQ(go(run, 9), later);
}

TEST(RewindableRun, ResetDropsLaterEditsButTheDrawingCanBeFoundAgain) {
  RewindableRun run(soup("Life"), one_thread);
  go(run, 5);
  run.change(dot({50, 50}));
  const World drawn = run.world();
  go(run, 2);
  run.mark_saved();
  EXPECT_TRUE(run.history().has_unsaved_work());
  run.reset();
  EXPECT_EQ(go(run, 5), evolve(soup("Life"), 5));
  run.return_to_drawing();
  run.advance();
  EXPECT_EQ(run.world(), drawn);
}

TEST(RewindableRun, ARuleWithB0LeavesTheSameCellsAlive) {
  RewindableRun run(soup("Life"), one_thread);
  go(run, 5);
  run.change(dot({50, 50}));
  const World drawn = run.world();
  run.change(edits::set_rule(parse_rule("B03/S23").rule));
  const World restarted = world_of("B03/S23", drawn.pattern);
  EXPECT_EQ(run.world(), restarted);
  EXPECT_TRUE(run.history().has_unsaved_work());
  EXPECT_EQ(go(run, 3), evolve(restarted, 3));
  EXPECT_THROW(run.change(edits::set_rule(Rule{})), InputError);
  run.undo();
  run.advance();
  EXPECT_EQ(run.world(), drawn);
}

TEST(RewindableRun, StartsOverAndComesBack) {
  RewindableRun run(soup("HighLife:T20,20"), one_thread);
  const World before = go(run, 7);
  run.start_over([](World empty) { return empty; });
  EXPECT_EQ(run.world(), world_of("HighLife:T20,20"));
  run.undo();
  run.advance();
  EXPECT_EQ(run.world(), before);
}

TEST(RewindableRun, RefusesARuleThatCannotRunAndChangesNothing) {
  RewindableRun run(soup("Life"), one_thread);
  EXPECT_THAT(error_of([&] { run.change(edits::set_rule(Rule::foreign("WireWorld"))); }),
              testing::HasSubstr("WireWorld"));
  EXPECT_EQ(run.world(), soup("Life"));
  EXPECT_FALSE(run.history().can_undo());
}

TEST(PopulationLog, HasBothPhasesOfABeaconThatIsShownAtEvenGenerations) {
  RewindableRun run(builtin("beacon"), one_thread);
  for (int generation = 0; generation < 5000; generation += 256) {
    run.set_destination(generation);
    run.advance();
    EXPECT_EQ(run.view_snapshot(std::nullopt).world.generation, generation);
  }
  const auto population_at = [](int generation) {
    return testing::Field(&PopulationSample::population,
                          evolve(builtin("beacon"), generation).pattern.population());
  };
  EXPECT_THAT(run.populations().samples(), testing::Contains(population_at(0)));
  EXPECT_THAT(run.populations().samples(), testing::Contains(population_at(1)));
}

TEST(PopulationLog, ThinsButKeepsTheExtremes) {
  PopulationLog log;
  for (int generation = 0; generation < 10'000; ++generation)
    log.record({0, generation}, generation == 77 ? 999 : 10 + (generation % 3));
  const std::vector<PopulationSample>& samples = log.samples();
  EXPECT_LE(samples.size(), PopulationLog::max_samples);
  EXPECT_EQ(samples.front().point.generation, 0);
  EXPECT_EQ(samples.back().point.generation, 9999);
  EXPECT_EQ(std::ranges::max(samples, {}, &PopulationSample::population).point.generation, 77);
}

TEST(Edits, ANewGridKeepsOrCentresOrCuts) {
  const auto on = [](std::string_view rule, const Pattern& cells) {
    return edits::set_grid(world_of(rule).grid).edit({.pattern = cells}).pattern;
  };
  EXPECT_EQ(on("Life:P9,9", picture("OOO", {1, 1})), picture("OOO", {1, 1}));
  EXPECT_EQ(on("Life:P9,9", picture("OOO", {99, 1})), picture("OOO", {-1, 0}));
  EXPECT_EQ(on("Life:P3,3", picture("OO.OO", {99, 1})), picture("O.O", {-1, 0}));
}

TEST(Edits, HexagonsEvolveAlikeHoweverTheyAreTurned) {
  const World start = world_of("B2/S34H", random_states({0, 0, 9, 7}, 2, 1));
  const auto clip_of = [](const World& world) {
    return parse_clip(copy_text(world, everywhere), "").cells;
  };
  for (const Turn turn :
       {Turn::clockwise, Turn::anticlockwise, Turn::left_to_right, Turn::top_to_bottom}) {
    const Edit turned = edits::turn(std::nullopt, turn).edit;
    EXPECT_NE(clip_of(turned(start)), clip_of(start));
    EXPECT_EQ(clip_of(evolve(turned(start), 5)), clip_of(turned(evolve(start, 5))));
  }
  const World row = world_of("B2/S34H", picture("OOO"));
  EXPECT_EQ(clip_of(edits::turn(std::nullopt, Turn::clockwise).edit(row)), picture("O.. .O. ..O"));
}

TEST(Edits, FourQuarterTurnsEndWhereTheyBegan) {
  const World start{.pattern = picture("OOOOO O....", {3, -9})};
  World world = start;
  for (int quarter = 0; quarter < 4; ++quarter) {
    world = edits::turn(std::nullopt, Turn::clockwise).edit(world);
    EXPECT_EQ(world == start, quarter == 3);
  }
}

TEST(Edits, ClipsGoThroughRle) {
  const World world = world_of("HighLife:T20,20", picture(".O.O ..O. OOO.", {-5, -5}));
  const std::string text = copy_text(world, {-5, -5, 3, 9});
  EXPECT_THAT(text, testing::EndsWith("x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n"));
  const Clip clip = parse_clip(text, "it");
  EXPECT_EQ(edits::place(clip, {9, 0}).edit(world_of("Life:P20,20")).pattern,
            picture(".O. ..O OOO", {7, 0}));
  EXPECT_THAT(error_of([&] { edits::place(clip, {}).edit(world_of("Life:P2,9")); }),
              testing::HasSubstr("3x3 cells do not fit"));
}

}  // namespace
}  // namespace life
