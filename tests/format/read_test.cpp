#include "support/support.h"

namespace life {
namespace {

using namespace std::string_view_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

Loaded read(std::string_view text, const ReadOptions& options = {}) {
  return parse_world(text, "f", options);
}
Pattern cells(std::string_view text, const ReadOptions& options = {}) {
  return read(text, options).world.pattern;
}
std::string refusal(std::string_view text, const ReadOptions& options = {}) {
  return error_of([&] { read(text, options); });
}
ReadOptions on(Size size, Edges edges = Edges::dead) {
  return {.grid = {.size = size, .edges = edges}};
}
Pattern glider(Cell corner = {}) { return picture(".O. ..O OOO", corner); }

std::optional<Size> cure(std::string_view text, const ReadOptions& options = {}) {
  try {
    read(text, options);
  } catch (const MisfitError& error) {
    return error.fitting();
  }
  return std::nullopt;
}

TEST(Read, TakesAGliderHoweverItWasSavedOrTyped) {
  for (const std::string_view text : {
           "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"sv,
           "x=3,y=3\r\nbo$2bo$\r\n3o!\r\n"sv,
           "x = 3, y = 3\rbo$2bo$3o!\r"sv,
           "\n  x = 3, y = 3, rule = B3 / S23\n  bo$2bo$\n  3o!"sv,
           "\u00a0 x = 3, y = 3\n\u00a0 bo$2bo$3o!"sv,
           "\ufeffx = 1, y = 1\nbo$2b\n#C inside\no$3 o! The end"sv,
           "x = 3, y = 3, rule = Life bo$2bo$3o!"sv,
           "bo$2bo$3o!"sv,
           ".A$2.A$3A!"sv,
           "bx$2by$3o!"sv,
           "\xff\xfe.\0O\0\n\0.\0.\0O\0\n\0O\0O\0O\0"sv,
           "!Name: glider\n.O\n..O\nOOO\n"sv,
           "\n  .*.  \n  ..*\n  ***\n\n"sv,
           "0 1\n1 2\n2 0\n2 1\n2 2\n"sv,
           "# cells\nRow;Column\n0;1\n\"1\";\"2\"\n\n2,0,\n2.0\t1.0 # here\n2, 2"sv,
           "[(0,1), (1,2), (2,0),\n (2,1), (2,2)]"sv,
           "x,y\n1,0\n2,1\n0,2\n1,2\n2,2"sv,
           "# x,y\n1.00,0\n2.0e+00,1 # nice!\n0,2\n1,2\n2,2"sv,
           "0 1  1 2  2 0  2 1  2 2"sv,
           ".o.\n..o\nooo\n!"sv,
       }) {
    EXPECT_EQ(cells(text), glider()) << text;
  }
}

TEST(Read, KeepsWhatAnRleFileRecords) {
  World expected = world_of("B36/S23:T30,20", glider({-7, 4}));
  expected.generation = Count::from_decimal("123456789012345678901234567890");
  expected.name = "tiny";
  expected.comments = {"Author: someone", "first", "", "after"};
  EXPECT_EQ(read("#CXRLE Pos=-7,4 Gen=123456789012345678901234567890\n#N tiny\n#O someone\n"
                 "#C first\n#C\nx = 3, y = 3, rule = B36/S23:T30,20\nbo$2bo$3o!\nafter\n")
                .world,
            expected);
  EXPECT_EQ(read("#r 23/36\n3o!").world.rule, expected.rule);
  EXPECT_EQ(cells("#P 5 6\nbo$2bo$3o!"), glider({5, 6}));
}

TEST(Read, TakesLongAndSplitCounts) {
  EXPECT_EQ(cells("x = 12, y = 1\n1\n2o!").population(), 12);
  EXPECT_EQ(cells("100000o!").population(), 100'000);
  EXPECT_EQ(cells("3o4294967293b3o!").bounds(), (Bounds{0, 0, 4'294'967'299, 1}));
  EXPECT_EQ(cells("#CXRLE Pos=4294967301,0\no!"), picture("O", {4'294'967'301, 0}));
  EXPECT_THROW(read("1000000000000o!"), MemoryLimitError);
}

TEST(Read, TakesRleTheSameWhereverItsLinesBreak) {
  check_property([] {
    std::string text;
    std::vector<Cell> live;
    Cell next;
    for (auto items = draw(0, 40); items > 0; --items) {
      const std::int64_t count = draw(0, 3) == 0 ? draw(1, 130) : draw(1, 3);
      const char symbol = std::string_view("bbboooo$").at(static_cast<std::size_t>(draw(0, 7)));
      for (const char c : (count > 1 ? std::to_string(count) : "") + symbol) {
        (text += c) += draw(0, 9) == 0 ? "\n" : "";
      }
      for (std::int64_t i = 0; symbol == 'o' && i < count; ++i) live.push_back(next + Offset{i, 0});
      next = symbol == '$' ? Cell{0, next.y + count} : next + Offset{count, 0};
    }
    require(cells("x = 0, y = 0\n" + text + '!') == Pattern(live), text);
  });
}

TEST(Read, CentresByTheDrawnSizeOnAFiniteGrid) {
  EXPECT_EQ(cells("x = 3, y = 3, rule = B3/S23:T10,8\nbo$2bo$3o!"), glider({-1, -1}));
  EXPECT_EQ(cells("x = 0, y = 0, rule = B3/S23:T10,8\nbo$2bo$3o!"), glider({-5, -4}));
  EXPECT_EQ(cells("x = 7, y = 5\nbo$2bo$3o!", on({10, 8})), glider({-3, -2}));
  EXPECT_EQ(cells(".O....\n..O\nOOO\n......", on({10, 8})), glider({-3, -2}));
  const Loaded tight = read("x = 1, y = 1\nbo$2bo$3o!", on({3, 3}));
  EXPECT_EQ(tight.world.pattern, glider({-1, -1}));
  EXPECT_THAT(tight.notes, ElementsAre(HasSubstr("centred by its live cells")));
}

TEST(Read, CountsPairsFromTheGridsCorner) {
  EXPECT_EQ(cells("0 3", on({10, 8})), picture("O", {-2, -4}));
  EXPECT_EQ(cells("1 1", on({10, 8}, Edges::ring)), picture("O", {-4, -3}));
  EXPECT_EQ(cells("1 4", {.grid = {.size = Size{10, 8}}, .base = 1}), picture("O", {-2, -4}));
  EXPECT_EQ(cells("-7 10"), picture("O", {10, -7}));
}

TEST(Read, ChangesOnlyThePartOfTheGridThatIsAskedFor) {
  const auto grid = [](GridChange change) {
    return read("x = 1, y = 1, rule = B3/S23:T9,8\no!", {.grid = change}).world.grid;
  };
  EXPECT_EQ(grid({.size = Size{20, 30}}), Grid({20, 30}, Edges::wrap));
  EXPECT_EQ(grid({.edges = Edges::ring}), Grid({9, 8}, Edges::ring));
  EXPECT_EQ(grid({.grid = Grid{}}), Grid{});
  EXPECT_THAT(refusal("o!", {.grid = {.edges = Edges::wrap}}), HasSubstr("need a finite grid"));
}

TEST(Read, SaysWhereACellIsOutsideAndWhatWouldFit) {
  EXPECT_EQ(refusal("1 1\n12 3", on({10, 10})), "f:2:1: row 12 is outside the 10x10 grid");
  EXPECT_EQ(cure("1 1\n12 3", on({10, 10})), (Size{13, 13}));
  EXPECT_EQ(refusal("0 1", on({5, 4}, Edges::ring)),
            "f:1:1: row 0 is on the dead ring of the 5x4 grid");
  EXPECT_EQ(cure("0 1", on({5, 4}, Edges::ring)), std::nullopt);
  EXPECT_EQ(refusal("x = 6, y = 1, rule = B3/S23:T4,4\n6o!"),
            "f:2:1: the 6x1 pattern does not fit the 4x4 torus");
  for (const std::string_view text :
       {"6o!", "#CXRLE Pos=7,-9\n3o$o!", "#CXRLE Pos=-8,5\n3o$o!", "9 2"}) {
    const Size size = cure(text, on({4, 5}, Edges::ring)).value_or(Size{});
    EXPECT_EQ(refusal(text, on(size, Edges::ring)), "no error") << text;
    EXPECT_NE(refusal(text, on({size.width - 1, size.height - 1}, Edges::ring)), "no error")
        << text;
  }
}

TEST(Read, PointsAtTheFault) {
  EXPECT_EQ(refusal("x = 3, y = 1\no?o!"), "f:2:2: expected 'b', 'o', '$' or '!', found '?'");
  EXPECT_EQ(refusal("x = 3, y = 1\r\n\r\no\x1b!"),
            "f:3:2: expected 'b', 'o', '$' or '!', found '\\x1b'");
  EXPECT_EQ(refusal("x = 3, y = \no!"), "f:1:11: expected the height, found ' '");
  EXPECT_THAT(refusal("x = 3, y = 1, rule = B9\no!"), StartsWith("f:1:22: 'B9' is not a rule"));
  EXPECT_THAT(refusal("o0o!"), StartsWith("f:1:2: a count cannot be 0"));
  EXPECT_THAT(refusal("o99999999999999999999o!"), StartsWith("f:1:2: this count is too large"));
  EXPECT_THAT(refusal("x = 2, y = 1\nA2B!"),
              StartsWith("f:2:2: state 2 is not in the rule B3/S23"));
  EXPECT_THAT(refusal("#CXRLE Pos=4611686018427387903,0\n2o!"),
              StartsWith("f:2:1: this cell is beyond"));
  EXPECT_EQ(refusal("!\n.?O"), "f:2:2: expected '.' or 'O', found '?'");
  EXPECT_THAT(refusal("!c\n O\n  O\nOOO"), StartsWith("f:3:1: this row is indented"));
  EXPECT_EQ(refusal("1 2\n3 four"), "f:2:3: expected a row or column number, found 'four'");
  EXPECT_THAT(refusal("(0 1 5 0)"),
              StartsWith("f:1:2: expected a row and a column, found 4 numbers"));
  EXPECT_THAT(refusal("[[0,1,2,2],\n[1,2,0,1]]"), StartsWith("f:1:3: expected a row and a column"));
  EXPECT_THAT(refusal("1,2\n#N/A,3"), StartsWith("f:2:1: expected a row or column number"));
}

TEST(Read, NoticesAFileThatIsCutOff) {
  for (const char* text :
       {"x = 3, y = 3\nbo$2b", "x = 3, y = 3\nbo$2bo$2b", "x = 3, y = 3\nbo$2bo$3", "bo$2bo$3o"}) {
    EXPECT_THAT(refusal(text), HasSubstr("cut off")) << text;
  }
  const Loaded whole = read("x = 3, y = 3\nbo$2bo$3o\n");
  EXPECT_EQ(whole.world.pattern, glider());
  EXPECT_THAT(whole.notes, ElementsAre(HasSubstr("'!' is missing")));
}

TEST(Read, SaysWhatANonPatternLooksLike) {
  EXPECT_THAT(refusal(""), HasSubstr("empty file"));
  EXPECT_THAT(refusal("#C nothing"), HasSubstr("only '#' comments"));
  EXPECT_THAT(refusal("hello world"), HasSubstr("ordinary text"));
  EXPECT_THAT(refusal("<html><body>404 Not Found</body></html>"), HasSubstr("web page"));
  EXPECT_THAT(refusal("PK\x03\x04rest"), HasSubstr("zip archive"));
  EXPECT_THAT(refusal("\x7f\x02\0\0"sv), HasSubstr("binary data"));
}

// Under the sanitizers, this also finds reads past the end.
TEST(Read, NeverFailsWithoutAPlace) {
  check_property([] {
    const std::array pieces{"x = 3, y = 2",
                            ", rule = ",
                            "B3/S23",
                            ":T4,",
                            "#CXRLE Pos=1,",
                            "#C",
                            "\n",
                            "\r",
                            " ",
                            "3",
                            "-",
                            "o",
                            "b",
                            "$",
                            "!",
                            "p",
                            "A",
                            ".",
                            "O",
                            "(",
                            ",",
                            "\xff",
                            "row col",
                            "[M2]\n",
                            "*$\n",
                            "4 0 1 0 ",
                            "1 ",
                            "#Life 1.05\n",
                            "#P ",
                            "#R ",
                            "*"};
    std::string text;
    for (auto count = draw(0, 12); count > 0; --count)
      text += pieces.at(static_cast<std::size_t>(draw(0, std::ssize(pieces) - 1)));
    const std::string outcome = refusal(text, {.memory = 1 << 24});
    require(outcome == "no error" || outcome.starts_with("f:") ||
                outcome.starts_with("the pattern needs"),
            text + " gave " + outcome);
  });
}

}  // namespace
}  // namespace life
