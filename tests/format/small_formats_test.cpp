// Tests of MCell, dblife, apgcodes, History files, and the limits that all formats share.
#include "life/notation.h"
#include "support/support.h"

namespace life {
namespace {

using testing::Contains;
using testing::HasSubstr;

Loaded read(std::string_view text, const ReadOptions& options = {}) {
  return parse_world(text, "in", options);
}
std::string refusal(std::string_view text) {
  return error_of([&] { read(text); });
}

TEST(MCell, GivesCellsRuleBoardAndComments) {
  const World world =
      read(
          "#MCell 4.20\r\n#GAME Life\r\n#RULE 23/36\r\n#SPEED 0\r\n#BOARD 10x8\r\n#WRAP 1\r\n"
          "#D note\r\n#L .A$2.\r\n#L A$3\r\n#L A\r\n")
          .world;
  World expected = world_of("B36/S23:T10,8", picture(".O. ..O OOO", {-1, -1}));
  expected.comments = {"note"};
  EXPECT_EQ(world, expected);
  EXPECT_EQ(read("#MCell\n#GOLLY JvN29\n#RULE 1,0\n#L aB").world.pattern.state_at({}), 26);
}

TEST(MCell, AnotherGamesNumbersAreNotTakenForARule) {
  EXPECT_FALSE(read("#MCell 4.00\n#GAME Vote for Life\n#RULE 46/789\n#L A").world.rule.runnable());
  EXPECT_THAT(refusal("#MCell 4.00\n#L 2A3"), HasSubstr("in:2:6: the file is cut off"));
  EXPECT_THAT(read("#MCell 4.00\n#L AB").notes, Contains(HasSubstr("colours of live cells")));
}

TEST(MCell, RefusesCountsAndStatesOutOfRange) {
  EXPECT_THAT(refusal("#MCell\n#L A0A"), HasSubstr("in:2:5: a count cannot be 0"));
  EXPECT_THAT(refusal("#MCell\n#L A99999999999A"), HasSubstr("in:2:5: this count is too large"));
  EXPECT_THAT(refusal("#MCell\n#L A2jX"), HasSubstr("in:2:5: there is no state above 255"));
}

TEST(Dblife, HasCountsAndCommands) {
  const Loaded loaded = read("!tiny\n5k10h@\n2.3O\nO\n");
  EXPECT_EQ(loaded.world.pattern, picture("..OOO O....", {0, 1}));
  EXPECT_THAT(loaded.notes, Contains(HasSubstr("editor commands")));
  EXPECT_EQ(read("2.3O\nO\n").world.pattern, picture("..OOO O...."));
}

TEST(Apgcode, GivesItsObject) {
  EXPECT_EQ(read("xq4_153\n").world.pattern, picture("OOO ..O .O."));
  EXPECT_EQ(read("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401").world.pattern.population(), 72);
  const std::vector<Cell> far_apart{{0, 0}, {3, 0}, {7, 0}, {47, 0}, {0, 10}};
  EXPECT_EQ(read("xs5_1w1x1yz1zz1").world.pattern, Pattern(far_apart));
}

TEST(Apgcode, ThatGivesNoCellsOrTheWrongOnesIsRefused) {
  EXPECT_THAT(refusal("ov_s23"), HasSubstr("does not give its cells"));
  EXPECT_THAT(refusal("xs6_69"), HasSubstr("cut off or mistyped"));
  EXPECT_THAT(refusal("xp2_7y"), HasSubstr("in:1:7: expected a digit"));
  EXPECT_THAT(refusal("xq1_3_03"), HasSubstr("more than two states"));
}

TEST(HistoryFile, KeepsItsMarksUnlessAPlainRuleIsAskedFor) {
  constexpr std::string_view text = "x = 5, y = 1, rule = B36/S23History\nABCDE!";
  EXPECT_EQ(read(text).world.pattern.highest_state(), 5);
  EXPECT_THAT(read(text).notes, testing::IsEmpty());
  const Loaded plain = read(text, {.keeps_marks = false});
  EXPECT_EQ(plain.world, world_of("HighLife", picture("O.O.O")));
  EXPECT_THAT(plain.notes, Contains(HasSubstr("was read as B36/S23")));
  EXPECT_EQ(read("x = 2, y = 1, rule = LifeSuper\nHpA!", {.rule = Rule{}}).world.pattern,
            picture(".O"));
  EXPECT_THAT(read("x = 3, y = 1, rule = LifeHistory\nA.F!", {.rule = Rule{}}).notes,
              Contains(HasSubstr("without its walls")));
}

TEST(HistoryFile, SaysWhetherAnyMarksWereDropped) {
  constexpr std::string_view marked = "x = 2, y = 1, rule = LifeHistory\nAB!";
  EXPECT_TRUE(read(marked, {.keeps_marks = false}).has_dropped_marks);
  EXPECT_TRUE(read(marked, {.rule = Rule{}}).has_dropped_marks);
  EXPECT_TRUE(read("#MCell 4.00\n#L AB").has_dropped_marks);
  EXPECT_TRUE(read("[M2]\n#FRAMES 1 0 2^0\n*$\n4 1 0 0 0\n").has_dropped_marks);
  EXPECT_FALSE(read(marked).has_dropped_marks);
  EXPECT_FALSE(read("x = 2, y = 1, rule = LifeHistory\n2A!", {.rule = Rule{}}).has_dropped_marks);
}

TEST(TrueB0, IsNotedOnReadingAndWriting) {
  const Loaded loaded = read("x = 1, y = 1, rule = B0/S:T4,4\no!");
  EXPECT_THAT(loaded.notes, Contains(HasSubstr("Golly only emulates")));
  EXPECT_THAT(write_world(loaded.world, [](std::string_view) {}),
              Contains(HasSubstr("Golly only emulates")));
}

TEST(Limits, AreNamedWhenPassed) {
  EXPECT_THAT(refusal("#CXRLE Gen=" + std::string(10'001, '1') + "\no!"),
              HasSubstr("10,000 digits"));
  EXPECT_THAT(refusal("#C " + std::string(17 << 20, 'a') + "\nx = 1, y = 1\no!"),
              HasSubstr("16 MiB"));
  EXPECT_THAT(refusal("x = 1, y = 1\no!a" + std::string(1'000'000, '\n') + "b"),
              HasSubstr("1,000,000 lines"));
  EXPECT_THAT(refusal("x = 1, y = 1, rule = " + std::string(20'001, 'a') + "\no!"),
              HasSubstr("20,000 characters"));
}

TEST(Limits, OfGollyAreNotedOrKeptTo) {
  World world{.pattern = picture("O", {5'000'000'000, 0}), .comments = {std::string(25'000, 'a')}};
  std::string text;
  EXPECT_THAT(write_world(world, [&](std::string_view piece) { text += piece; }),
              Contains(HasSubstr("10^9")));
  EXPECT_THAT(
      read(text).world.comments,
      testing::ElementsAre(testing::SizeIs(9900), testing::SizeIs(9900), testing::SizeIs(5200)));
}

}  // namespace
}  // namespace life
