#include <unistd.h>

#include <filesystem>

#include "base/text.h"
#include "life/soup.h"
#include "support/support.h"

namespace life {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

std::string text_of(const World& world, const WriteOptions& options = {}) {
  std::string text;
  write_world(world, [&](std::string_view piece) { text += piece; }, options);
  return text;
}

World labelled_glider() {
  World world = world_of("B36/S23:T10,8", picture(".O. ..O OOO", {-3, 1}));
  world.generation = 12;
  world.name = "tiny";
  world.comments = {"Author: someone", "two\nlines"};
  return world;
}

TEST(Write, Rle) {
  EXPECT_EQ(text_of(labelled_glider()),
            "#CXRLE Pos=-3,1 Gen=12\n#N tiny\n#O someone\n#C two\n#C lines\n"
            "x = 3, y = 3, rule = B36/S23:T10,8\nbo$2bo$3o!\n");
  EXPECT_EQ(text_of({}), "x = 0, y = 0, rule = B3/S23\n!\n");
}

TEST(Write, PlaintextAndPairs) {
  EXPECT_EQ(text_of(labelled_glider(), {.format = Format::cells}),
            "!Name: tiny\n!Author: someone\n!two\n!lines\n.O.\n..O\nOOO\n");
  EXPECT_THAT(text_of(labelled_glider(), {.format = Format::pairs, .base = 1}),
              testing::EndsWith("# lines\n6 4\n7 5\n8 3\n8 4\n8 5\n"));
}

TEST(Write, SaysWhatAFormatLeavesOut) {
  const auto notes = [](const World& world, Format format) {
    return write_world(world, [](std::string_view) {}, {.format = format});
  };
  EXPECT_THAT(
      notes(labelled_glider(), Format::cells),
      ElementsAre("the cells format left out the rule (B36/S23), the 10x8 torus, the position "
                  "(-3, 1) and the generation (12); RLE would keep them"));
  EXPECT_THAT(notes(labelled_glider(), Format::rle), ElementsAre());
  EXPECT_THAT(notes(builtin("glider"), Format::pairs), ElementsAre());
  EXPECT_THROW(notes(world_of("/2/3", random_states({0, 0, 9, 9}, 3, 1)), Format::cells),
               InputError);
}

TEST(Write, RleReadsBackAsTheSameWorld) {
  check_property([] {
    const auto states = static_cast<int>(draw(0, 1) == 0 ? 2 : draw(3, 256));
    const World world{
        .pattern = random_states({draw(-99, 0), draw(-99, 0), draw(0, 99), draw(0, 9)}, states, 1),
        .rule = Rule(conway, states),
        .grid = draw(0, 1) == 0 ? Grid{} : Grid({201, 202}, static_cast<Edges>(draw(0, 2))),
        .generation = Count(draw(0, 9)) << 4096,
        .name = "a name",
        .comments = {"", "  indented", "x = 3, 2o!", "Author: someone"}};
    const std::string text = text_of(world);
    require(parse_world(text, "f").world == world, text);
    for (const std::string_view line : split(text, '\n')) {
      require(line.size() <= 70 || line.starts_with('#'), "a long line");
      require(line.empty() || line.starts_with('#') || line.starts_with("x =") ||
                  !is_digit(line.back()),
              "a split count");
    }
  });
}

TEST(Write, TheOtherFormatsReadBackAsTheSameCells) {
  for (const Pattern& pattern : {Pattern{}, picture("O"), picture("O... .... ...O")}) {
    for (const Format format : {Format::cells, Format::pairs}) {
      const Loaded loaded = parse_world(text_of({.pattern = pattern}, {.format = format}), "f");
      EXPECT_EQ(loaded.world.pattern, pattern);
      EXPECT_EQ(loaded.format, format);
    }
  }
}

TEST(Save, LeavesTheOldFileAloneWhenItIsStopped) {
  const fs::path folder = fs::path(testing::TempDir()) / ("life-save-" + std::to_string(getpid()));
  fs::create_directory(folder);
  const World old = builtin("glider");
  save_world(old, folder / "a.rle");

  std::stop_source stopper;
  const auto stop_half_way = [&](double done) {
    if (done > 0.5) stopper.request_stop();
  };
  const World large{.pattern = random_soup({0, 0, 1000, 1000}, 0.5, 1)};
  EXPECT_THROW(save_world(large, folder / "a.rle", {.watch = {stopper.get_token(), stop_half_way}}),
               Cancelled);
  EXPECT_EQ(load_world(folder / "a.rle").world, old);
  EXPECT_EQ(fs::remove_all(folder), 2U);  // the folder and that file: no draft
}

}  // namespace
}  // namespace life
