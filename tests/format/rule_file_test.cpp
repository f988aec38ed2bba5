#include "format/rule_file/rule_file.h"

#include <fmt/format.h>

#include "life/notation.h"
#include "support/support.h"

namespace life {
namespace {

using testing::HasSubstr;

const std::string settings = "@RULE T\n@TABLE\nn_states:3\nneighborhood:vonNeumann\n";

Rule rule_in(const std::string& text) {
  return read_rule_file(Source(text, "T.rule"), "T").value_or(Rule{});
}

std::string refusal(const std::string& text) {
  return error_of([&] { rule_in(text); });
}

/// Returns the next state of a cell, given its own and those to its north, east, south and west.
int next_of(const Rule& rule, std::array<State, 5> states) {
  constexpr std::array<Offset, 5> places{{{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  Surroundings cells(1, 0);
  for (std::size_t i = 0; i < states.size(); ++i) cells.set(places[i], states[i]);
  return definition_as<TreeRule>(rule)->tree().next_state(cells);
}

TEST(RuleFile, TriesBoundValuesInTheOrderOfTheirDeclaration) {
  const auto table = [](const std::string& values) {
    return rule_in(settings + "symmetries:rotate4\nvar a={" + values +
                   "}\nvar b={1,2}\n0,a,0,b,0,a");
  };
  EXPECT_EQ(next_of(table("2,1"), {0, 1, 0, 2, 0}), 2);
  EXPECT_EQ(next_of(table("1,2"), {0, 1, 0, 2, 0}), 1);
  EXPECT_EQ(next_of(table("1,2"), {2, 1, 0, 2, 0}), 2);  // No line matches, so the cell stays.
}

TEST(RuleFile, ReadsAsPeopleSaveIt) {
  const Rule clean = rule_in(settings + "symmetries:none\n0,1,0,0,0,2\n");
  for (const char* text :
       {"\xef\xbb\xbf@RULE T\r\n@TABLE \r\nn_states: 3\r\nneighborhood: vonneumann\r\nsymmetries: "
        "none\r\n010002",
        "@TABLE\n# a remark\nneighborhood:vonNeumann\nn_states:3\nsymmetries:none\n\t0 1 0, 0 0 2 "
        "# more\n"})
    EXPECT_EQ(rule_in(text), clean) << text;
  EXPECT_NE(rule_in(settings + "symmetries:none\n0,1,0,0,0,1\n"), clean);
}

TEST(RuleFile, ReadsATree) {
  // A cell takes the state of its northern neighbour, which a tree of four neighbours reads first.
  std::string text = "@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n1 0 0\n1 1 1\n";
  for (int node = 0; node < 6; ++node) text += fmt::format("{0} {1} {1}\n", 2 + (node / 2), node);
  const Rule rule = rule_in(text + "5 6 7\n");
  EXPECT_EQ(next_of(rule, {0, 1, 0, 0, 0}), 1);
  EXPECT_EQ(next_of(rule, {1, 0, 1, 1, 1}), 0);
  EXPECT_EQ(refusal(text + "5 6 3\n"),
            "T.rule:13:5: node 3 is of depth 2, but this needs one of depth 4");
  EXPECT_THAT(refusal(text), HasSubstr("T.rule:4:11: the tree has 8 nodes"));
}

TEST(RuleFile, GivesColoursAndNames) {
  const std::vector<StateStyle> styles = styles_of(rule_in(
      settings + "symmetries:none\n@COLORS\n0 0 0 255 0 0\n0 1 2 3 dark\n@NAMES\n2 the end"));
  ASSERT_EQ(styles.size(), 3U);
  EXPECT_EQ(styles[0].colour, 0x010203U);
  EXPECT_EQ(styles[1].colour, 0x000000U);
  EXPECT_EQ(styles[2].colour, 0xff0000U);
  EXPECT_EQ(styles[2].name, "the end");
}

TEST(RuleFile, AMistakeGetsItsLineColumnAndCause) {
  const std::string start = settings + "symmetries:none\n";
  EXPECT_EQ(refusal(start + "0,1,0,3,0,1"), "T.rule:6:7: expected a state from 0 to 2, found '3'");
  EXPECT_EQ(refusal(start + "0,1,a,0,0,1"), "T.rule:6:5: no variable 'a' has been defined");
  EXPECT_THAT(refusal(start + "0,1,0"), HasSubstr("6:1: expected the centre, 4 neighbours"));
  EXPECT_THAT(refusal(start + "0,{1,2},0,0,0,1"), HasSubstr("6:3: a set cannot stand"));
  EXPECT_THAT(refusal(start + "var a={1,2}\n0,1,0,0,0,a"), HasSubstr("7:11: the new state 'a'"));
  EXPECT_THAT(refusal(settings + "symmetries:rotate8"),
              HasSubstr("5:12: 'rotate8' is not a symmetry"));
  EXPECT_THAT(refusal("@TABLE\nn_states:257"), HasSubstr("2:10: expected a number of states"));
}

TEST(RuleFile, ATableThatWouldExplodeIsRefused) {
  std::string text = "@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\nvar a={0";
  for (int state = 1; state < 256; ++state) text += fmt::format(",{}", state);
  EXPECT_THAT(refusal(text + "}\nvar b={a}\nvar c={a}\na,a,b,b,c,c,0,0,0,1"),
              HasSubstr("over 1,000,000 transitions"));
}

TEST(RuleFile, TravelsWithItsPatternInEveryFormatThatHasStates) {
  const World world{.pattern = random_states({0, 0, 5, 5}, 3, 1),
                    .rule = rule_in(settings + "symmetries:none\n0,1,0,0,0,2\n@NAMES\n1 one"),
                    .grid = Grid({12, 12}, Edges::wrap),
                    .comments = {"A remark"}};
  for (const Format format : {Format::rle, Format::macrocell, Format::bits}) {
    std::string text;
    write_world(world, [&](std::string_view piece) { text += piece; }, {.format = format});
    const World again = parse_world(text, "saved").world;
    EXPECT_EQ(again, world) << name(format);
    EXPECT_EQ(styles_of(again.rule).at(1).name, "one");
  }
}

TEST(RuleFile, AnEmbeddedMistakeStopsARunButNotAConversion) {
  const World world =
      parse_world("x = 1, y = 1, rule = T\nA!\n" + settings + "symmetries:none\n0,9", "p.rle")
          .world;
  EXPECT_EQ(world.pattern, picture("O"));
  EXPECT_THAT(error_of([&] { std::ignore = evolve(world, 1); }), HasSubstr("p.rle:8:1: expected"));
}

TEST(RuleFile, AnUnstableState0RunsOnlyOnAFiniteGrid) {
  World world{.rule = rule_in(settings + "symmetries:none\n000001")};
  EXPECT_THAT(error_of([&] { std::ignore = evolve(world, 1); }), HasSubstr("needs a finite grid"));
  world.grid = Grid({100, 100}, Edges::wrap);
  world.pattern = picture("O");
  EXPECT_EQ(evolve(world, 1).population(), 9996);
}

}  // namespace
}  // namespace life
