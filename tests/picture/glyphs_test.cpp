#include "picture/glyphs.h"

#include "base/text.h"
#include "life/files.h"
#include "picture/render.h"
#include "playback/camera.h"
#include "support/support.h"

namespace life {
namespace {

std::string typed(const World& world, Size characters, double pitch, Alphabet alphabet,
                  std::size_t level = 0) {
  const Viewport view{{static_cast<int>(characters.width) * glyph_size.x, 0, pitch, level},
                      {static_cast<int>(characters.height) * glyph_size.y, 0, pitch, level}};
  std::string text;
  for (const Glyph glyph : glyphs_of(render(world, view), view, alphabet))
    append_utf8(text, glyph.shape);
  return text;
}

TEST(Glyphs, SuitTheZoom) {
  const World glider{picture(".O. ..O OOO")};
  EXPECT_EQ(typed(glider, {6, 1}, 4, Alphabet::unicode), "  ██  ");
  EXPECT_EQ(typed(glider, {3, 2}, 2, Alphabet::unicode), " ▀▄▀▀▀");
  EXPECT_EQ(typed(glider, {2, 1}, 1, Alphabet::unicode), "⠬⠆");
  EXPECT_EQ(typed(glider, {2, 1}, 1, Alphabet::unicode, 20), "· ");
  EXPECT_EQ(typed(glider, {6, 1}, 4, Alphabet::ascii), "  ##  ");
  EXPECT_EQ(typed(glider, {3, 2}, 2, Alphabet::ascii), " \"o\"\"\"");
  EXPECT_EQ(typed(glider, {3, 1}, 1, Alphabet::ascii), "+: ");
}

TEST(Glyphs, ShowTwoStatesInOneCharacter) {
  const Viewport view{{glyph_size.x, 0, 2}, {glyph_size.y, 0, 2}};
  EXPECT_THAT(glyphs_of(render(parse_world("x = 1, y = 2, rule = /2/9\nE$B!", "it").world, view),
                        view, Alphabet::unicode),
              testing::ElementsAre(Glyph{U'▄', ink::of_state(2), ink::of_state(5)}));
}

TEST(Glyphs, NeverStraddleCellsWhateverTheCameraDoes) {
  check_property([] {
    Camera camera(glyph_size);
    camera.resize(static_cast<int>(draw(1, 99)) * glyph_size.x,
                  static_cast<int>(draw(1, 40)) * glyph_size.y);
    const Bounds cells{draw(-50, 50), draw(-50, 50), draw(1, 60), draw(1, 60)};
    camera.fit(cells);
    if (draw(0, 1) == 1)
      camera.zoom(static_cast<int>(draw(-2, 4)), {static_cast<int>(draw(0, 9)), 3});
    if (draw(0, 1) == 1)
      camera.pan(static_cast<double>(draw(-9, 9)), static_cast<double>(draw(-9, 9)));
    if (draw(0, 1) == 1) camera.follow(cells);
    const auto& [across, down, shape] = camera.viewport();
    if (across.pitch < 2) return;
    for (int x = 0; x < across.pixels; x += 2)
      require(across.cell_at(x) == across.cell_at(x + 1), "columns");
    for (int y = 0; y < down.pixels; y += 2)
      require(down.cell_at(y) == down.cell_at(y + 1), "rows");
  });
}

}  // namespace
}  // namespace life
