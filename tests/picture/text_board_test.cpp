#include "picture/text_board.h"

#include "support/support.h"

namespace life {
namespace {

std::string drawn(Box view, const BoardStyle& style) {
  std::string text = "\n";
  draw_board(picture(".O. ..O OOO"), view, style, [&](std::string_view line) { text += line; });
  return text;
}

TEST(TextBoard, DrawsOnlyTheView) {
  EXPECT_EQ(drawn({1, -1, 3, 3}, {.symbols = parse_symbols("█·")}), "\n···\n█··\n·█·\n");
}

TEST(TextBoard, NumbersColumnsDownward) {
  EXPECT_EQ(
      drawn({0, 0, 4, 3}, {.spaced = true, .border = true, .numbers = true, .zero = {-8, -9}}), R"(
         1 1
     8 9 0 1
   +---------+
 9 | . # . . |
10 | . . # . |
11 | # # # . |
   +---------+
)");
}

TEST(TextBoard, NeedsTwoDifferentPrintableSymbols) {
  for (const char* text : {"#", "##", "#.o", "\x1b."})
    EXPECT_THROW(parse_symbols(text), InputError);
}

}  // namespace
}  // namespace life
