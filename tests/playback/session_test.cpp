#include "playback/session.h"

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

const World& go(Session& session, const Count& generation) {
  session.head_for(generation);
  session.travel();
  return session.world();
}

Change dot(Cell cell, std::uint64_t gesture = 0) {
  return edits::stroke(cell, cell, true, gesture);
}

/// What a Session should do, with every version of the run kept whole.
struct Model {
  [[nodiscard]] World at(std::int64_t generation) const {
    const auto& [since, world] = *std::prev(edited.upper_bound(generation));
    return evolve(world, generation - since, one_thread);
  }

  std::map<std::int64_t, World> edited;
  std::int64_t now = 0;
};

TEST(Session, AgreesWithKeepingEverything) {
  check_property([] {
    const World start = soup(draw(0, 1) == 0 ? "B3/S23" : "B3/S23:T24,20");
    Session session(start, one_thread, static_cast<std::size_t>(draw(0, 20'000)));
    Model model{{{0, start}}};
    std::vector<Model> past;
    std::vector<Model> future;
    const auto exchange = [&](std::vector<Model>& from, std::vector<Model>& to) {
      if (from.empty()) return;
      to.push_back(std::exchange(model, from.back()));
      from.pop_back();
    };
    const auto make = [&](const Change& change) {
      session.change(change);
      const World before = model.at(model.now);
      if (change.edit(before) == before) return;
      past.push_back(model);
      future.clear();
      model.edited.erase(model.edited.upper_bound(model.now), model.edited.end());
      model.edited[model.now] = change.edit(before);
    };
    for (int move = 0; move < 20; ++move) {
      switch (draw(0, 6)) {
        case 0: session.undo(), exchange(past, future); break;
        case 1: session.redo(), exchange(future, past); break;
        case 2: make(edits::stroke({draw(-9, 9), draw(-9, 9)}, {}, draw(0, 1) == 0, 0)); break;
        case 3:
          make(edits::set_rule(parse_rule(draw(0, 1) == 0 ? "Life" : "HighLife").rule));
          break;
        default: session.head_for(model.now = draw(0, 150));
      }
      session.travel();
      require(session.world() == model.at(model.now), "the world");
    }
  });
}

TEST(Session, KeepsItsKeyframesWithinTheBound) {
  constexpr std::size_t bound = 30'000;
  const World start = soup("Life", 2);
  Session session(start, one_thread, bound);
  for (int generation = 10; generation < 600; generation += 10) {
    go(session, generation);
    session.change(dot({-500, generation}));
    EXPECT_LE(session.keyframes().bytes(), bound);
  }
  EXPECT_GT(session.keyframes().bytes(), bound / 2);
  EXPECT_EQ(go(session, 9), evolve(start, 9));
}

TEST(Session, StepsBackFromAnAstronomicGeneration) {
  Session session(builtin("gosper-gun"), one_thread);
  const Count far = Count(1) << 100;
  go(session, far);
  EXPECT_EQ(go(session, far - 1), evolve(builtin("gosper-gun"), far - 1));
  EXPECT_EQ(go(session, -5).generation, 0);
  EXPECT_EQ(session.history().furthest(), far);
}

TEST(Session, UndoesAGestureAsOne) {
  Session session({}, one_thread);
  session.change(dot({0, 0}, 1));
  session.change(dot({1, 0}, 2));
  session.change(dot({2, 0}, 2));
  session.undo();
  session.travel();
  EXPECT_EQ(session.world().pattern, picture("O"));
}

TEST(Session, KnowsWhatIsUnsaved) {
  Session session(soup("Life"), one_thread);
  const auto is_unsaved = [&] { return session.history().has_unsaved_work(); };
  session.change(edits::set_rule(parse_rule("HighLife").rule));
  go(session, 5);
  EXPECT_FALSE(is_unsaved());
  session.change(dot({50, 50}));
  EXPECT_TRUE(is_unsaved());
  session.mark_saved();
  EXPECT_FALSE(is_unsaved());
  session.change(dot({60, 60}));
  session.reset();
  EXPECT_TRUE(is_unsaved());
  session.undo();
  session.undo();
  EXPECT_FALSE(is_unsaved());
}

TEST(Session, ResetKeepsThePresentRuleAndCanBeUndone) {
  Session session(soup("Life"), one_thread);
  go(session, 5);
  session.change(edits::set_rule(parse_rule("HighLife").rule));
  const World later = go(session, 9);
  session.reset();
  EXPECT_EQ(session.world(), soup("HighLife"));
  session.undo();
  EXPECT_EQ(go(session, 9), later);
}

TEST(Session, ResetDropsLaterEditsButTheDrawingCanBeFoundAgain) {
  Session session(soup("Life"), one_thread);
  go(session, 5);
  session.change(dot({50, 50}));
  const World drawn = session.world();
  go(session, 2);
  session.mark_saved();
  EXPECT_TRUE(session.history().has_unsaved_work());
  session.reset();
  EXPECT_EQ(go(session, 5), evolve(soup("Life"), 5));
  session.return_to_drawing();
  session.travel();
  EXPECT_EQ(session.world(), drawn);
}

TEST(Session, ARuleWithB0LeavesTheSameCellsAlive) {
  Session session(soup("Life"), one_thread);
  go(session, 5);
  session.change(dot({50, 50}));
  const World drawn = session.world();
  session.change(edits::set_rule(parse_rule("B03/S23").rule));
  const World restarted = world_of("B03/S23", drawn.pattern);
  EXPECT_EQ(session.world(), restarted);
  EXPECT_TRUE(session.history().has_unsaved_work());
  EXPECT_EQ(go(session, 3), evolve(restarted, 3));
  EXPECT_THROW(session.change(edits::set_rule(Rule{})), InputError);
  session.undo();
  session.travel();
  EXPECT_EQ(session.world(), drawn);
}

TEST(Session, StartsOverAndComesBack) {
  Session session(soup("HighLife:T20,20"), one_thread);
  const World before = go(session, 7);
  session.start_over([](World empty) { return empty; });
  EXPECT_EQ(session.world(), world_of("HighLife:T20,20"));
  session.undo();
  session.travel();
  EXPECT_EQ(session.world(), before);
}

TEST(Session, RefusesARuleThatCannotRunAndChangesNothing) {
  Session session(soup("Life"), one_thread);
  EXPECT_THAT(error_of([&] { session.change(edits::set_rule(Rule::foreign("WireWorld"))); }),
              testing::HasSubstr("WireWorld"));
  EXPECT_EQ(session.world(), soup("Life"));
  EXPECT_FALSE(session.history().can_undo());
}

TEST(PopulationLog, HasBothPhasesOfABeaconThatIsShownAtEvenGenerations) {
  Session session(builtin("beacon"), one_thread);
  for (int generation = 0; generation < 5000; generation += 256) {
    session.head_for(generation);
    session.travel();
    EXPECT_EQ(session.glimpse(std::nullopt).world.generation, generation);
  }
  const auto population_at = [](int generation) {
    return testing::Field(&PopulationSample::population,
                          evolve(builtin("beacon"), generation).pattern.population());
  };
  EXPECT_THAT(session.populations().samples(), testing::Contains(population_at(0)));
  EXPECT_THAT(session.populations().samples(), testing::Contains(population_at(1)));
}

TEST(PopulationLog, ThinsButKeepsTheExtremes) {
  PopulationLog log;
  for (int generation = 0; generation < 10'000; ++generation)
    log.record({0, generation}, generation == 77 ? 999 : 10 + (generation % 3));
  const std::vector<PopulationSample>& samples = log.samples();
  EXPECT_LE(samples.size(), PopulationLog::most_samples);
  EXPECT_EQ(samples.front().moment.generation, 0);
  EXPECT_EQ(samples.back().moment.generation, 9999);
  EXPECT_EQ(std::ranges::max(samples, {}, &PopulationSample::population).moment.generation, 77);
}

TEST(Edits, ANewGridKeepsOrCentresOrCuts) {
  const auto on = [](std::string_view rule, const Pattern& cells) {
    return edits::set_grid(world_of(rule).grid).edit({.pattern = cells}).pattern;
  };
  EXPECT_EQ(on("Life:P9,9", picture("OOO", {1, 1})), picture("OOO", {1, 1}));
  EXPECT_EQ(on("Life:P9,9", picture("OOO", {99, 1})), picture("OOO", {-1, 0}));
  EXPECT_EQ(on("Life:P3,3", picture("OO.OO", {99, 1})), picture("O.O", {-1, 0}));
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
