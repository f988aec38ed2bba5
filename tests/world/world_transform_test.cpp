#include "world/world_transform.h"

#include "support/support.h"

namespace life {
namespace {

TEST(WorldTransform, ShiftsRoundATorus) {
  const World world = world_of("B3/S23:T4,4", picture("OO .O", {0, 0}));
  EXPECT_EQ(shifted(world, {1, 1}).pattern, picture("O... .... .... O..O", {-2, -2}));
  EXPECT_EQ(shifted(world, {-403, 401}), shifted(world, {1, 1}));
}

TEST(WorldTransform, RefusesToLeaveAnyOtherGrid) {
  for (const char* rule : {"B3/S23:P4,4", "B3/S23:K4*,4", "B3/S23:T4+1,4"})
    EXPECT_THROW(shifted(world_of(rule, picture("OO")), {1, 0}), InputError) << rule;
}

TEST(WorldTransform, KeepsTheTopLeftCornerOfTheBoundingBox) {
  const World world = world_of("B3/S23", picture("OOO O..", {5, -7}));
  EXPECT_EQ(rotated(world, 1).pattern, picture("OO .O .O", {5, -7}));
  EXPECT_EQ(rotated(world, -1).pattern, picture("O. O. OO", {5, -7}));
  EXPECT_EQ(rotated(world, 4), world);
  EXPECT_EQ(flipped(world, true).pattern, picture("OOO ..O", {5, -7}));
  EXPECT_EQ(flipped(world, false).pattern, picture("O.. OOO", {5, -7}));
}

TEST(WorldTransform, RotatesRoundATorusOnlyIfTheCellsFitIt) {
  EXPECT_EQ(rotated(world_of("B3/S23:T4,4", picture("OOO", {-2, 1})), 1).pattern,
            picture("O O . O", {-2, -2}));
  EXPECT_THROW(rotated(world_of("B3/S23:T4,2", picture("OOO", {-2, 0})), 1), InputError);
}

}  // namespace
}  // namespace life
