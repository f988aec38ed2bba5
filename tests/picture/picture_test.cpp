#include "picture/figure/picture.h"

#include "picture/figure/population_samples.h"
#include "playback/status.h"
#include "support/support.h"

namespace life {
namespace {

template <class Value>
std::optional<Value> sometimes(Value value) {
  return draw(0, 2) == 0 ? std::optional(value) : std::nullopt;
}

TEST(Picture, AnyStyleGivesTheSizeAskedForOrIsRefused) {
  check_property([] {
    const PictureOptions options{
        .format = static_cast<ImageFormat>(draw(0, 2)),
        .frame_options = {.after = draw(0, 3),
                          .frames = sometimes(draw(1, 5)),
                          .every = draw(1, 3),
                          .region = sometimes(
                              Bounds{draw(-9, 9), draw(-9, 9), draw(1, 400), draw(1, 30)})},
        .style = {.cell_size = sometimes(static_cast<int>(draw(1, 5))),
                  .size = Size{draw(1, 200), draw(1, 200)},
                  .boards_across = sometimes(draw(1, 4)),
                  .labels = sometimes(true),
                  .numbers = draw(0, 3) == 0,
                  .changes = draw(0, 3) == 0},
        .run = {.engine = EngineKind::reference}};
    std::string bytes;
    try {
      const PictureFacts facts =
          write_picture(builtin("lwss"), options, [&](std::string_view more) { bytes += more; });
      require(facts.size == options.style.size && !bytes.empty(), "the size");
    } catch (const PictureSizeError&) {
      require(bytes.empty(), "nothing is written before a refusal");
    }
  });
}

TEST(PopulationTrend, ShowsBothPhasesOfABeacon) {
  Frame frame;
  for (int generation = 0; generation <= 22; ++generation)
    frame.populations.push_back({{.generation = generation}, generation % 2 == 0 ? 6 : 8});
  frame.world.generation = 22;
  EXPECT_THAT(population_trend(frame, 12),
              testing::ElementsAre(0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1));
}

TEST(PopulationChart, FitsNumbersOfAnySize) {
  const Count far = Count(1) << 4000;
  const Chart late = population_chart("", std::vector<PopulationAt>{{far, 5}, {far + 10, far}});
  EXPECT_THAT(late.x_label, testing::StartsWith("Generations after 1.318e1204"));
  EXPECT_EQ(late.panels[0].y_label, "Population (x 10^1203)");
  EXPECT_EQ(late.panels[0].series[0].readings[1].x, 10);
  EXPECT_NEAR(late.panels[0].series[0].readings[1].y, 13.18, 0.01);
  const Drawing drawing = drawing_of(late);
  EXPECT_THAT(rasterise(drawing, drawing.page()).inks, testing::Contains(ink::label));
}

}  // namespace
}  // namespace life
