#include "playback/camera.h"

#include "support/support.h"

namespace life {
namespace {

Camera camera_of(int width, int height) {
  Camera camera;
  camera.resize(width, height);
  return camera;
}

bool shows(const Camera& camera, const Bounds& cells) {
  const Bounds view = camera.viewport().cells();
  return view.x <= cells.x && cells.x + cells.width <= view.x + view.width && view.y <= cells.y &&
         cells.y + cells.height <= view.y + view.height;
}

TEST(Camera, KeepsAGridFillingItThroughAResize) {
  Camera camera = camera_of(600, 450);
  const Box grid{-30, -22, 60, 45};
  camera.fill(grid);
  EXPECT_EQ(camera.viewport().cell_at({19, 20}), (Cell{-29, -20}));
  camera.resize(1000, 333);
  EXPECT_EQ(camera.viewport().cells(), Bounds::of(grid));
}

TEST(Camera, ZoomsAboutAPixelAndPansByPixels) {
  Camera camera = camera_of(640, 480);
  camera.fit(Bounds{-20, -20, 40, 40});
  const Pixel pointer{101, 333};
  const std::optional<Cell> cell = camera.viewport().cell_at(pointer);
  for (const int steps : {1, 4, -9, -30, 20, 14}) {
    camera.zoom(steps, pointer);
    EXPECT_EQ(camera.viewport().cell_at(pointer), cell) << steps;
  }
  camera.pan(50, -70);
  EXPECT_EQ(camera.viewport().cell_at({151, 263}), cell);
}

TEST(Camera, FitsAndFollowsAnySize) {
  check_property([] {
    Camera camera = camera_of(static_cast<int>(draw(50, 2000)), static_cast<int>(draw(50, 2000)));
    const auto any_bounds = [] {
      const auto big = [](std::int64_t least) {
        return Count(draw(least, 999)) << static_cast<std::size_t>(draw(0, 90));
      };
      return Bounds{big(-999), big(-999), big(1), big(1)};
    };
    const Bounds first = any_bounds();
    camera.fit(first);
    require(shows(camera, first), "fit");
    const Bounds later = any_bounds();
    camera.follow(later);
    require(shows(camera, later), "follow");
  });
}

}  // namespace
}  // namespace life
