#include "base/text.h"
#include "support/support.h"

namespace life {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

World read(std::string_view text, const ReadOptions& options = {}) {
  return parse_world(text, "f", options).world;
}
std::string refusal(std::string_view text) {
  return error_of([&] { read(text); });
}
std::string text_of(const World& world, Format format) {
  std::string text;
  write_world(world, [&](std::string_view piece) { text += piece; }, {.format = format});
  return text;
}
Pattern glider(Cell corner) { return picture(".O. ..O OOO", corner); }

TEST(Life1, KeepsThePositionHoweverItWasSavedOrTyped) {
  for (const char* text : {
           "#Life 1.05\n#D note\n#N\n#P -1 -2\n.*\n..*\n***\n",
           "\ufeff#Life 1.05\r\n#P -1 -3\r\n.\r\n.*.\r\n\r\n..*  \r\n#P -1 0\r\n***",
           "  #Life 1.05\r  #P -1 -2\r  .O\r  ..O\r  OOO\r",
           "#P -1 -2\n.*\n..*\n***\n",
           "#Life 1.06\n0 -2\n1 -1\n-1 0\n0 0\n1 0\n",
           "#C from a friend\n# life 1.06\n 0\t-2 \n+1,-1\n\n-1, 0\n0 0\n1 0\n1 0",
       }) {
    EXPECT_EQ(read(text).pattern, glider({-1, -2})) << text;
    EXPECT_EQ(read(text, {.grid = {.size = Size{9, 9}}}).pattern, glider({-1, -2})) << text;
  }
}

TEST(Life1, CentresABlockThatHasNoPosition) {
  const char* text = "#Life 1.05\n#P\n.*\n..*\n***\n";
  EXPECT_EQ(read(text).pattern, glider({0, 0}));
  EXPECT_EQ(read(text, {.grid = {.size = Size{9, 9}}}).pattern, glider({-1, -1}));
}

TEST(Life1, WritesEachVersion) {
  World world = world_of("B36/S23:T10,8", glider({-1, -2}));
  world.name = "tiny";
  world.generation = 3;
  EXPECT_EQ(text_of(world, Format::life105),
            "#Life 1.05\n#D Name: tiny\n#R 23/36:T10,8\n#P -1 -2\n.*\n..*\n***\n");
  EXPECT_EQ(text_of({}, Format::life105), "#Life 1.05\n#N\n");
  EXPECT_EQ(text_of(world, Format::life106), "#Life 1.06\n0 -2\n1 -1\n-1 0\n0 0\n1 0\n");

  const auto notes = [&](Format format) {
    return write_world(world, [](std::string_view) {}, {.format = format});
  };
  EXPECT_THAT(notes(Format::life105),
              ElementsAre("the life105 format left out the generation (3); RLE would keep it"));
  EXPECT_THAT(notes(Format::life106),
              ElementsAre("the life106 format left out the rule (B36/S23), the 10x8 torus, the "
                          "generation (3) and the name; RLE would keep them"));
}

TEST(Life1, ReadsBackAllThatItKeeps) {
  check_property([] {
    const auto set = [] { return static_cast<std::uint16_t>(draw(0, 1) * draw(0, 511)); };
    const World world{
        .pattern = random_states({draw(-99, 0), draw(-99, 0), draw(0, 140), draw(0, 70)}, 2, 1),
        .rule = Rule(BirthSurvival{set(), set()}),
        .grid = draw(0, 1) == 0 ? Grid{} : Grid({301, 302}, static_cast<Edges>(draw(0, 2))),
        .name = "a name",
        .comments = {"", "  indented", "#P 1 2", "Life 1.06", "Author: someone"}};
    const std::string blocks = text_of(world, Format::life105);
    require(read(blocks) == world, blocks);
    for (const std::string_view line : split(blocks, '\n')) require(line.size() <= 80, blocks);

    const Loaded listed = parse_world(text_of(world, Format::life106), "f");
    require(listed.world == World{.pattern = world.pattern} && listed.format == Format::life106,
            blocks);
  });
}

TEST(Life1, ReachesTheEndsOfTheCoordinates) {
  const std::array corners{everywhere.corner(), Cell{max_coordinate, max_coordinate}};
  for (const Format format : {Format::life105, Format::life106}) {
    EXPECT_EQ(read(text_of({.pattern = Pattern(corners)}, format)).pattern, Pattern(corners));
  }
}

TEST(Life1, PointsAtTheFault) {
  EXPECT_EQ(refusal("#Life 1.05\n#P 0 0\n.*?"), "f:3:3: expected '.' or '*', found '?'");
  EXPECT_EQ(refusal("#Life 1.05\n#P 0\n*"),
            "f:2:5: expected a y coordinate, found the end of the line");
  EXPECT_THAT(refusal("#Life 1.05\n*\n *"), StartsWith("f:3:1: this row is indented"));
  EXPECT_THAT(refusal("#Life 1.05\n#P 4611686018427387903 0\n**"),
              StartsWith("f:3:1: this row reaches beyond"));
  EXPECT_EQ(refusal("#Life 1.06\n1 2\n3"),
            "f:3:2: expected a y coordinate, found the end of the file");
  EXPECT_THAT(refusal("#Life 1.06\n1 2 3"), StartsWith("f:2:5: expected the end of the line"));
  EXPECT_EQ(refusal("#Life 1.06\n#R 23/3:T4,4\n0 0\n5 1"),
            "f:4:1: at its recorded position (0, 0), the 6x2 pattern does not fit the 4x4 torus");
}

}  // namespace
}  // namespace life
