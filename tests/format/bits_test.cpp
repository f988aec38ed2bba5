#include "format/part.h"
#include "format/world_to_write.h"
#include "life/notation.h"
#include "support/agreement.h"

namespace life {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

std::string saved(const World& world, Format format) {
  std::string bytes;
  write_world(world, [&](std::string_view piece) { bytes += piece; }, {.format = format});
  return bytes;
}

World draw_world() {
  const int states = static_cast<int>(draw(0, 1) == 0 ? 2 : draw(3, 9));
  const Grid grid({draw(3, 140), draw(3, 140)}, static_cast<Edges>(draw(0, 2)));
  const Pattern cells = random_states(grid.box(), states, static_cast<std::uint64_t>(draw(0, 99)));
  return {.pattern = cells.clipped({draw(-80, 0), draw(-80, 0), draw(0, 150), draw(0, 150)}),
          .rule = Rule(conway, states),
          .grid = grid,
          .generation = draw(0, 9),
          .name = "a name",
          .comments = {"a comment"}};
}

TEST(Bits, KeepsEverything) {
  check_property([] {
    const World world = draw_world();
    require(parse_world(saved(world, Format::bits), "file").world == world, "it differs");
  });
}

// The expected checksums were computed with Python's zlib, following the manual.
TEST(Bits, Version1IsAsSpecified) {
  const std::string file =
      "#Lifeform bits 1\nrule B3/S23:T3,2\ngeneration 7\nplanes 1\ncrc32 7f07936a\n"
      "\x05\x00\x00\x00\x00\x00\x00\x00\x79\x46\x4e\xd4"
      "\x02\x00\x00\x00\x00\x00\x00\x00\xfe\x4f\x21\x12"
      "end\n"s;
  World world = world_of("B3/S23:T3,2", picture("O.O .O.", {-1, -1}));
  world.generation = 7;
  EXPECT_EQ(parse_world(file, "file").world, world);
  EXPECT_EQ(saved(world, Format::bits), file);
}

TEST(Bits, NoticesEveryCutAndEveryChangedByte) {
  const std::string whole = saved(world_of("B3/S23:T9,3", picture("OO")), Format::bits);
  const auto error = [](const std::string& bytes) {
    return error_of([&] { (void)parse_world(bytes, "file", {.format = Format::bits}); });
  };
  for (std::size_t place = 0; place < whole.size(); ++place) {
    std::string changed = whole;
    changed[place] ^= 4;
    EXPECT_THAT(error(changed), HasSubstr("file:")) << place;
    EXPECT_THAT(error(whole.substr(0, place)), HasSubstr("file:")) << place;
  }
  EXPECT_THAT(error("#Lifeform bits 2\n"), HasSubstr("later release"));
}

TEST(Bits, NeedsAFiniteGrid) {
  EXPECT_THAT(error_of([] { saved(builtin("glider"), Format::bits); }), HasSubstr("finite grid"));
}

TEST(Part, IsThoseRowsOfTheWhole) {
  check_property([] {
    World world = draw_world();
    const Box rows{everywhere.x, draw(-70, 70), everywhere.width, draw(0, 70)};
    const ReadOptions options{.grid = {.size = world.grid.frame().size()}};
    for (const Format format : {Format::bits, Format::rle, Format::macrocell, Format::cells}) {
      if (!can_hold(format, world.pattern)) continue;
      const std::string text = saved(world, format);
      World expected = parse_world(text, "file", options).world;
      expected.pattern = expected.pattern.clipped(rows);
      require(
          parse_part(text, "file", options, [&](const Grid&) { return rows; }).world == expected,
          std::string(name(format)) + " differs");
    }
  });
}

}  // namespace
}  // namespace life
