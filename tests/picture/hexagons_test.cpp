#include "picture/hexagons.h"

#include <set>

#include "picture/render.h"
#include "playback/camera.h"
#include "support/support.h"

namespace life {
namespace {

Camera hexagonal_camera(const Bounds& cells) {
  Camera camera;
  camera.resize(90, 70);
  camera.set_hexagonal(true);
  camera.fit(cells);
  return camera;
}

TEST(Hexagons, TouchTheSixNeighboursOfAHexagonalRule) {
  const Viewport view = hexagonal_camera({0, 0, 1, 1}).viewport();
  ASSERT_EQ(view.shape, CellShape::hexagon);
  std::set<Cell> touching;
  for (int y = 1; y < 69; ++y) {
    for (int x = 1; x < 89; ++x) {
      if (view.cell_at({x, y}) != Cell{}) continue;
      for (const Pixel next : {Pixel{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}})
        touching.insert(view.cell_at(next).value_or(Cell{}));
    }
  }
  EXPECT_EQ(Pattern(std::vector(touching.begin(), touching.end())),
            picture("OO. OOO .OO", {-1, -1}));
}

TEST(Hexagons, EachPixelShowsTheCellThatAClickWouldPick) {
  check_property([] {
    const Box box{draw(-99, 99) * (std::int64_t{1} << draw(0, 50)),
                  draw(-99, 99) * (std::int64_t{1} << draw(0, 50)), draw(1, 30), draw(1, 30)};
    const World world = world_of("/2/5H", random_states(box, 5, 1));
    Camera camera = hexagonal_camera(Bounds::of(box));
    camera.pan(static_cast<double>(draw(-9, 9)), static_cast<double>(draw(-9, 9)));
    const Viewport& view = camera.viewport();
    const Raster raster = render(world, view);
    for (int i = 0; i < 200; ++i) {
      const Pixel pixel{(i * 37) % raster.width, (i * 11) % raster.height};
      const State state = world.pattern.state_at(view.cell_at(pixel).value_or(Cell{}));
      require(raster.at(pixel.x, pixel.y) == ink::of_state(state), "the state");
    }
  });
}

TEST(Hexagons, AFittedPatternShowsEveryCellAtAnyScale) {
  for (const std::int64_t side : {3, 20, 40, 5000}) {
    const Viewport view = hexagonal_camera({0, 0, side + 1, side + 1}).viewport();
    for (const Cell cell : {Cell{}, {side, 0}, {0, side}, {side, side}}) {
      const Raster raster = render(world_of("B2/S34H", picture("O", cell)), view);
      EXPECT_LT(std::ranges::count(raster.inks, ink::dead), std::ssize(raster.inks)) << side;
    }
  }
}

}  // namespace
}  // namespace life
