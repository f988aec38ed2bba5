#include "life/identify.h"

#include <algorithm>

#include "analysis/objects/object.h"
#include "life/notation.h"
#include "pattern/pattern_edit.h"
#include "support/agreement.h"

namespace life {
namespace {

World parsed(std::string_view text) { return parse_world(text, "test").world; }

Identity identity_of(const World& world, const Count& limit = default_search_limit) {
  return identify(world, limit, {.threads = 1});
}

World together(std::string_view first, std::string_view second, Offset apart) {
  return {.pattern = overlaid(parsed(first).pattern, parsed(second).pattern.translated(apart))};
}

std::int64_t small(const Count& count) { return count.to_int64().value_or(-1); }

TEST(Identify, GivesOneCodeInEveryPhaseAndOrientation) {
  for (const std::string code : {"xs7_178c", "xp2_7e", "xq4_153", "xq4_6frc", "xp15_4r4z4r4",
                                 "xq7_3nw17862z6952", "xp14_j9d0d9j"}) {
    World world = parsed(code);
    for (int i = 0; i < 8; ++i) {
      objects::Cells cells = evolve(world, 1).pattern.cells();
      for (Cell& cell : cells) cell = i == 4 ? Cell{cell.y, cell.x} : Cell{-cell.y, cell.x};
      world.pattern = Pattern(cells);
      EXPECT_EQ(identity_of(world).apgcode, code) << world.pattern;
    }
  }
}

TEST(Identify, SeparatesObjectsOnlyWhereTheyDoNotNeedEachOther) {
  EXPECT_EQ(identity_of(parsed("2ob2o$2ob2o!")).objects, (ObjectCounts{{"xs4_33", 2}}));
  EXPECT_EQ(identity_of(parsed("2o$o2bo$2b2o!")).objects, (ObjectCounts{{"xs6_39c", 1}}));
  EXPECT_EQ(identity_of(parsed("xs12_raar")).objects, (ObjectCounts{{"xs12_raar", 1}}));
  EXPECT_EQ(identity_of(parsed("3o$bo!")).objects, (ObjectCounts{{"xp2_7", 4}}));
}

TEST(Identify, WaitsForACollisionThatIsFarOff) {
  const World doomed = together("bo$2bo$3o!", "2o$2o!", {5000, 5000});
  const Identity identity = identity_of(doomed);
  EXPECT_GT(identity.generation, 19'000);
  EXPECT_EQ(identity.population, evolve(doomed, identity.generation).pattern.population());
  EXPECT_EQ(identity_of(doomed, 10'000).kind, Fate::unknown);

  const Identity missed = identity_of(together("bo$2bo$3o!", "2o$2o!", {5000, 5020}));
  EXPECT_EQ(missed.generation, 0);
  EXPECT_EQ(missed.objects, (ObjectCounts{{"xq4_153", 1}, {"xs4_33", 1}}));
}

TEST(Identify, AgreesWithPlainRunsOfSmallSoups) {
  check_property([] {
    const World start{.pattern = draw_patches({0, 0, draw(3, 6), draw(3, 6)})};
    const Identity identity = identity_of(start, 400);
    const World then = evolve(start, identity.generation);
    require(identity.population == then.pattern.population(), "the population differs");
    if (identity.kind == Fate::unknown) return;

    Simulation simulation(start);
    if (const std::optional<Cycle> cycle = advance_until_repeat(simulation, 400))
      require(cycle->settles_at == identity.generation, "it repeats from another generation");
    const std::int64_t much_later = identity.period.value_or(1) * 500;
    require(evolve(then, much_later).pattern.population() == identity.population,
            "it had not settled");
    require(identity_of(then).objects == identity.objects, "the objects differ");
    if (identity.generation > 0)
      require(identity_of(evolve(start, identity.generation - 1)).generation == identity.generation,
              "it had settled before");
  });
}

TEST(Identify, NeedsALongPeriodToBeWithinTheLimit) {
  EXPECT_EQ(identity_of(builtin("gabriels-p138"), 138).period, 138);
  const Identity early = identity_of(builtin("gabriels-p138"), 137);
  EXPECT_EQ(early.kind, Fate::unknown);
  EXPECT_EQ(early.generation, 137);
  EXPECT_EQ(early.period, std::nullopt);
}

TEST(Identify, DoesNotCallAGunWhatWillEatItsStream) {
  const World gun = builtin("gosper-gun");
  EXPECT_EQ(identity_of(gun).growth, 5);
  const Pattern last = evolve(gun, 3000).pattern.clipped({700, 700, 100, 100});
  const Cell in_the_way = last.cells().back();
  const World blocked{.pattern = overlaid(gun.pattern, picture("OO OO", in_the_way))};
  EXPECT_EQ(identity_of(blocked, 2000).kind, Fate::unknown);
}

TEST(Identify, NamesWhatIsLeftOnAGrid) {
  const Identity glider = identity_of(world_of("B3/S23:T8,6", picture(".O. ..O OOO")));
  EXPECT_EQ(glider.kind, Fate::oscillator);
  EXPECT_EQ(glider.period, 96);

  const Pattern across_the_corner =
      Pattern(std::vector<Cell>{{-10, -10}, {9, -10}, {-10, 9}, {9, 9}});
  EXPECT_EQ(identity_of(world_of("B3/S23:T20,20", across_the_corner)).objects,
            (ObjectCounts{{"xs4_33", 1}}));
}

TEST(Identify, UsesOnlyTheSymmetriesOfItsRule) {
  const auto code_of = [](std::string_view rows) {
    return identity_of(world_of("B5/S0123456H", picture(rows))).apgcode;
  };
  EXPECT_EQ(code_of("OO"), code_of("O O"));
  EXPECT_NE(code_of("O. .O"), code_of(".O O."));
}

TEST(Identify, GivesUpOnAnExplosion) {
  const Identity identity = identity_of(world_of("B12/S012345678", picture("OO O.")));
  EXPECT_TRUE(identity.is_exploding);
  EXPECT_LT(small(identity.generation), 5000);
}

TEST(Identify, WritesSpeedsAsTheyAreSpoken) {
  const auto speed = [](std::int64_t period, Offset shift) {
    return speed_of({.period = period, .shift = shift});
  };
  EXPECT_EQ(speed(4, {1, -1}), "c/4 diagonal");
  EXPECT_EQ(speed(4, {-2, 0}), "c/2 orthogonal");
  EXPECT_EQ(speed(5, {0, 2}), "2c/5 orthogonal");
  EXPECT_EQ(speed(1, {1, 0}), "c orthogonal");
  EXPECT_EQ(speed(6, {-1, 2}), "(2,1)c/6 oblique");
  EXPECT_EQ(speed(2, {}), "");
}

}  // namespace
}  // namespace life
