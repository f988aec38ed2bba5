#include "frontend/rule_change.h"

#include "support/support.h"

namespace life {
namespace {

World changed(World world, std::string_view rule, Misfits misfits = Misfits::refuse) {
  change_rule(world, read_typed_rule(rule, world, {}, RunOptions{}), misfits);
  return world;
}

TEST(TypedRule, DropsMarksOnlyIfItHasNone) {
  const World marked = parse_world("x = 5, y = 1, rule = LifeHistory\nABCDE!", "").world;
  EXPECT_EQ(changed(marked, "B36/S23Super").pattern, marked.pattern);
  EXPECT_EQ(changed(marked, "B3/S23").pattern, picture("O.O.O"));
  EXPECT_EQ(changed(marked, "/2/9").pattern, picture("O.O.O"));
}

TEST(TypedRule, KeepsARingThatItsSuffixSpells) {
  const World ring{.grid = Grid({10, 8}, Edges::ring)};
  EXPECT_EQ(changed(ring, "B36/S23:P8,6").grid, ring.grid);
  EXPECT_EQ(changed(ring, "B36/S23:P10,8").grid, Grid({10, 8}, Edges::dead));
}

TEST(TypedRule, MustBeRunnableOnlyIfItIsToBeRun) {
  EXPECT_THROW(read_typed_rule("NoSuchTable", {}, {}, RunOptions{}), InputError);
  EXPECT_FALSE(read_typed_rule("NoSuchTable", {}, {}, std::nullopt).rule.runnable());
}

TEST(TypedRule, RefusesOrRemovesCellsThatDoNotFit) {
  const World far = world_of("B3/S23", picture("OO.OO", {50, 50}));
  EXPECT_THROW(changed(far, "B3/S23:T3,3"), InputError);
  EXPECT_EQ(changed(far, "B3/S23:T3,3", Misfits::remove).pattern, picture("O.O", {-1, 0}));

  const World dying = world_of("/2/3", random_states({0, 0, 9, 9}, 3, 1));
  EXPECT_THROW(changed(dying, "Life"), InputError);
  EXPECT_EQ(changed(dying, "Life", Misfits::remove).pattern.highest_state(), 1);
}

}  // namespace
}  // namespace life
