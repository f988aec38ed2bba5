#include "frontend/start.h"

#include "life/soup.h"
#include "support/support.h"

namespace life {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string error_in(const StartSpec& spec) {
  return error_of([&] { make_start(spec); });
}

TEST(Start, IsBlankWithNoPatternOrDensity) {
  const Start start = make_start({.rule = parse_rule("LifeHistory:T8,6")});
  EXPECT_EQ(start.world, world_of("LifeHistory:T8,6"));
  EXPECT_FALSE(start.soup || start.format);
}

TEST(Start, ReadsNamesCodesAndText) {
  for (const char* pattern : {"block", "xs4_33", "2o$2o!", "OO\nOO"})
    EXPECT_EQ(make_start({.pattern = pattern}).world.pattern, picture("OO OO")) << pattern;
  EXPECT_THAT(error_in({.pattern = "glidr"}), HasSubstr("did you mean glider?"));
}

TEST(Start, PutsASoupOnTheWholeGridOrAtItsOrigin) {
  StartSpec spec{.density = 0.4, .seed = 7, .grid = {.size = Size{10, 8}, .edges = Edges::ring}};
  EXPECT_EQ(make_start(spec).world.pattern, random_soup({-4, -3, 8, 6}, 0.4, 7));
  spec.grid = {};
  EXPECT_THAT(error_in(spec), HasSubstr("needs an area"));
  spec.soup_size = Size{9, 5};
  EXPECT_EQ(make_start(spec).world.pattern, random_soup({0, 0, 9, 5}, 0.4, 7));
  spec.rule = parse_rule("B3/S23:T0,6");
  EXPECT_EQ(make_start(spec).world.pattern, random_soup({0, -3, 9, 5}, 0.4, 7));
  spec.rule = parse_rule("B3/S23:T0,4");
  EXPECT_THAT(error_in(spec), HasSubstr("does not fit"));
}

TEST(Start, RefusesAGridThatContradictsTheRulesSuffix) {
  StartSpec spec{.rule = parse_rule("B3/S23:T8,6"), .grid = {.size = Size{8, 6}}};
  EXPECT_EQ(error_in(spec), "no error");
  spec.grid.edges = Edges::dead;
  EXPECT_THAT(error_in(spec), HasSubstr("the rule asks for the 8x6 torus"));
}

TEST(Start, SpeaksInTheFrontEndsWords) {
  EXPECT_EQ(error_in({.density = 0.5, .words = {.grid = "G", .soup = "S", .soup_size = "Z"}}),
            "S needs an area to fill: give G, or Z on the plane");
  EXPECT_THAT(error_in({.pattern = "qqqqqqqq", .words = {.builtin_list = "L"}}),
              HasSubstr("; L lists those"));
}

TEST(Start, IsApprovedBeforeASoupIsFilled) {
  std::vector<std::string> calls;
  const StartHooks hooks{
      .approve = [&](const Rule&, const Grid&) { calls.emplace_back("approve"); },
      .run_step =
          [&](std::string_view activity, const auto& step) {
            calls.emplace_back(activity);
            step({});
          },
      .show_notes = [&](const Loaded&) { calls.emplace_back("notes"); }};
  make_start({.density = 0.5, .soup_size = Size{4, 4}}, hooks);
  make_start({.pattern = "glider"}, hooks);
  EXPECT_THAT(calls, ElementsAre("approve", "Filling", "Reading", "notes", "approve"));
}

TEST(Start, FitsASoupToTheScreenUnlessTheUserChoseAnArea) {
  StartSpec nothing;
  EXPECT_TRUE(nothing.fit_soup_to_screen({80, 46}));
  EXPECT_EQ(make_start(nothing).world.grid, Grid({80, 46}, Edges::wrap));

  StartSpec tube{.rule = parse_rule("B3/S23:T0,20")};
  EXPECT_FALSE(tube.fit_soup_to_screen({80, 46}));
  EXPECT_EQ(tube.soup_size, (Size{80, 20}));

  StartSpec sized{.grid = {.size = Size{9, 9}}};
  EXPECT_FALSE(sized.fit_soup_to_screen({80, 46}));
  EXPECT_EQ(make_start(sized).world.grid, Grid({9, 9}, Edges::dead));
}

}  // namespace
}  // namespace life
