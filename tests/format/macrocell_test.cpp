#include <fmt/format.h>

#include "format/world_to_write.h"
#include "life/soup.h"
#include "pattern/quadtree.h"
#include "support/support.h"

namespace life {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

World read(const std::string& body, const ReadOptions& options = {}) {
  return parse_world("[M2]\n" + body, "f", options).world;
}
std::string refusal(const std::string& body, const ReadOptions& options = {}) {
  return error_of([&] { read(body, options); });
}
std::string text_of(const World& world, const Watch& watch = {}) {
  std::string text;
  write_world(world, [&](std::string_view piece) { text += piece; },
              {.format = Format::macrocell, .watch = watch});
  return text;
}

// Returns the text of a square of side 2^level, with a block in every 8 x 8 cells.
std::string field_of_blocks(int level) {
  std::string text = "**$**$\n";
  for (int k = 4; k <= level; ++k) text += fmt::format("{0} {1} {1} {1} {1}\n", k, k - 3);
  return text;
}

TEST(Macrocell, StartsItsSouthEastQuarterInRowOne) {
  const Pattern glider = picture(".O. ..O OOO", {0, 1});
  EXPECT_EQ(read(".*$..*$***$\n4 0 0 0 1").pattern, glider);
  EXPECT_EQ(read(".*$..*$***$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n7 0 0 0 4").pattern, glider);
  EXPECT_EQ(read("$$$$....*$").pattern, picture("O", {0, 1}));
  EXPECT_EQ(read("#R /2/3\n1 1 2 0 1\n2 0 0 0 1").pattern,
            parse_world("#CXRLE Pos=0,1\nx = 2, y = 2, rule = /2/3\nAB$.A!", "f").world.pattern);
  EXPECT_EQ(read("").pattern, Pattern{});
}

TEST(Macrocell, IsTheSameWorldWhenWrittenInLittleMemory) {
  const World world{.pattern = random_states({-70, -70, 150, 150}, 2, 1)};
  std::string text;
  write_world(world, [&](std::string_view piece) { text += piece; },
              {.format = Format::macrocell, .memory = 4000});
  EXPECT_EQ(parse_world(text, "f").world, world);
}

TEST(Macrocell, ReadsTheSameHoweverItWasSaved) {
  for (const char* text : {"\ufeff[M2] (x)\r\n#RB36/S23\r\n#G7\r\n*$\r\n4 0 0 0 1\r\n",
                           "\n  [M2]\r  #R\u00a0"
                           "23/36 \r #G 7\r\r  *$ \r  4\t0  0 0 1  "}) {
    const World world = parse_world(text, "f").world;
    EXPECT_EQ(text_of(world), "[M2] (Lifeform)\n#R B36/S23\n#G 7\n*$\n4 0 0 0 1\n") << text;
  }
}

TEST(Macrocell, WritesTheLeavesThatGollyExpectsForTheRule) {
  for (const char* rule : {"B3/S23", "B2-a/S12", "B2/S34H", "W22"}) {
    EXPECT_THAT(text_of(world_of(rule, picture("O", {0, 1}))), EndsWith("\n*$\n4 0 0 0 1\n"));
  }
  for (const char* rule : {"/2/3", "/2/3H", "WireWorld", "JvN29", "B36/S23History"}) {
    EXPECT_THAT(text_of(world_of(rule, picture("O", {0, 1}))), HasSubstr("\n1 1 0 0 0\n"));
  }
}

TEST(Macrocell, ReadsBackAsTheSameWorld) {
  check_property([] {
    const auto states = static_cast<int>(draw(0, 1) == 0 ? 2 : draw(3, 256));
    const Grid grid = draw(0, 1) == 0 ? Grid{} : Grid({301, 302}, static_cast<Edges>(draw(0, 2)));
    // Near a power of two, the root only just holds the cells.
    const auto near_an_edge = [&] {
      return (draw(-1, 1) * (std::int64_t{1} << draw(0, grid.is_plane() ? 61 : 6))) + draw(-2, 2);
    };
    const auto side = [] { return draw(0, 1) == 0 ? draw(0, 2) : draw(0, 70); };
    const World world{
        .pattern = random_states({near_an_edge(), near_an_edge(), side(), side()}, states, 1),
        .rule = Rule(conway, states),
        .grid = grid,
        .generation = Count(draw(-1, 9)) << 5000,
        .name = "a name",
        .comments = {"", "  indented", "4 0 0 0 1", "#R B2/S", "Author: someone"}};
    const std::string text = text_of(world);
    require(parse_world(text, "f").world == world, text);
  });
}

TEST(Macrocell, NeverExpandsATree) {
  for (const int level : {36, 10'000}) {
    const World world = read(field_of_blocks(level), {.memory = 16 << 20});
    const auto bits = static_cast<std::size_t>(level);
    EXPECT_EQ(world.pattern.population(), Count(1) << (2 * (bits - 2)));
    EXPECT_EQ(world.pattern.bounds().value_or(Bounds{}).y, 1 - (Count(1) << (bits - 1)));
    EXPECT_EQ(text_of(world), "[M2] (Lifeform)\n#R B3/S23\n" + field_of_blocks(level));
  }
}

TEST(Macrocell, MergesEqualNodesByTheirCells) {
  const Pattern unshared(read(field_of_blocks(9)).pattern.cells());
  EXPECT_THAT(text_of({.pattern = unshared}), EndsWith("S23\n" + field_of_blocks(9)));
}

TEST(Macrocell, SharesInMemoryWhatTheFileShares) {
  const Pattern twins = read("*$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n7 4 4 0 0").pattern;
  const quadtree::Quad& leaves = quadtree::children_of(quadtree::Access::root(twins));
  EXPECT_TRUE(leaves[0] != nullptr && leaves[0] == leaves[1]);
}

TEST(Macrocell, PointsAtTheFault) {
  EXPECT_THAT(refusal("*$\n4 0 2 0 1"), StartsWith("f:3:5: node 2 comes later"));
  EXPECT_THAT(refusal("*$\n5 0 0 0 1"), StartsWith("f:3:9: node 1 is of level 3"));
  EXPECT_THAT(refusal("*$\n4 0 0\n4 0 0 0 1"), StartsWith("f:3:6: expected four numbers"));
  EXPECT_THAT(refusal("*$\n4 0 0 0 1 1"), StartsWith("f:3:11: expected the end of the line"));
  EXPECT_THAT(refusal("*$\n0 0 0 0 1"), StartsWith("f:3:1: '0' is out of range for a level"));
  EXPECT_THAT(refusal("10001 0 0 0 0"), StartsWith("f:2:1: level 10001 is too high"));
  EXPECT_EQ(refusal("*o$\n4 0 0 0 1"), "f:2:2: expected '.', '*' or '$', found 'o'");
  EXPECT_THAT(refusal("........*$"), StartsWith("f:2:9: this cell is outside its leaf"));
  EXPECT_THAT(refusal("$$$$$$$$*$"), StartsWith("f:2:9: this cell is outside its leaf"));
  EXPECT_THAT(refusal("1 0 256 0 0"), StartsWith("f:2:5: '256' is out of range for a state"));
  EXPECT_THAT(refusal("#R /2/3\n1 1 3 0 0"), StartsWith("f:3:5: state 3 is not in the rule"));
  EXPECT_THAT(refusal("#R B9/S"), StartsWith("f:2:4: 'B9/S' is not a rule"));
  EXPECT_THAT(refusal("#G soon"), StartsWith("f:2:4: 'soon' is not a whole number"));
}

TEST(Macrocell, NoticesAFileThatIsCutOff) {
  for (const char* body : {"*$*", "*$\n4 0 0", "*$\n4 1 0 0 0\n**$\n", "*$\n**$\n"}) {
    EXPECT_THAT(refusal(body), HasSubstr("cut off")) << body;
  }
  const Loaded film =
      parse_world("[M2]\n#FRAMES 1 0 2^0\n*$\n4 1 0 0 0\n#FRAME 0 2\n4 0 0 0 1", "f");
  EXPECT_EQ(film.world.pattern, picture("O", {0, 1}));
  EXPECT_THAT(film.notes, ElementsAre(HasSubstr("timeline")));
}

TEST(Macrocell, RefusesCellsOutsideTheGrid) {
  EXPECT_EQ(refusal("#R B3/S23:T4,4\n***$\n4 0 0 0 1"),
            "f:4:1: at its recorded position (0, 1), the 3x1 pattern does not fit the 4x4 torus");
  EXPECT_THROW(read("#R B3/S23:T4,4\n" + field_of_blocks(80)), MisfitError);
}

TEST(Macrocell, KeepsToTheMemoryLimitAndStopsWhenAsked) {
  const World soup{.pattern = random_soup({0, 0, 1000, 1000}, 0.5, 1)};
  const std::string text = text_of(soup);
  EXPECT_THROW(read(text, {.memory = 100'000}), MemoryLimitError);

  std::stop_source stopper;
  double furthest = 0;
  const Watch watch{stopper.get_token(), [&](double done) {
                      furthest = done;
                      if (done > 0.3) stopper.request_stop();
                    }};
  EXPECT_THROW(text_of(soup, watch), Cancelled);
  EXPECT_LT(furthest, 0.6);
  EXPECT_THROW(read(text, {.watch = watch}), Cancelled);
}

TEST(Macrocell, IsNamedWhenAPatternIsTooLargeForAnotherFormat) {
  const Pattern many_cells = read(field_of_blocks(22)).pattern;
  const Pattern far_away = picture("O", {max_coordinate, 0}).translated({1, 0});
  for (const Format format :
       {Format::rle, Format::cells, Format::life105, Format::life106, Format::pairs}) {
    for (const Pattern& pattern : {many_cells, far_away}) {
      const auto no_text = [](std::string_view) { FAIL() << "something was written"; };
      EXPECT_FALSE(can_hold(format, pattern));
      EXPECT_TRUE(can_hold(Format::macrocell, pattern));
      EXPECT_THAT(error_of([&] { write_world({.pattern = pattern}, no_text, {.format = format}); }),
                  EndsWith("; use macrocell (.mc)"));
    }
  }
}

}  // namespace
}  // namespace life
