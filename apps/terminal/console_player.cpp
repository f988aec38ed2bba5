#include "terminal/console_player.h"

#include <algorithm>
#include <utility>

#include "common/process.h"
#include "terminal/commands.h"
#include "terminal/display.h"

namespace life::terminal {
namespace {

void begin(Desk& desk, Opening opening) {
  // At the usual speed, a glider would be off the screen before it was seen.
  constexpr int few_cells = 200;
  const World& world = opening.world;
  if (!opening.soup && world.pattern.population() <= few_cells) desk.speed = {.steps_a_second = 10};
  const bool plays = !opening.is_paused && !world.pattern.empty();
  const auto [width, height] = cells_on_screen();
  desk.soup = opening.soup && opening.soup->density > 0
                  ? *opening.soup
                  : Soup{{-width / 2, -height / 2, width, height}};
  desk.grid_fits_screen = opening.grid_fits_screen;

  desk.player.open(std::move(opening.world));
  desk.player.set_speed(desk.speed);
  if (plays) desk.player.play();
}

void follow_screen(Desk& desk) {
  const Pixel pixels{desk.screen.columns() * glyph_size.x,
                     std::max(desk.screen.rows() - 1, 1) * glyph_size.y};
  const Viewport& view = desk.scene.viewport();
  // A small pattern is then fitted in full blocks.
  constexpr double pixel_ratio = 0.25;
  if (pixels != Pixel{view.across.pixels, view.down.pixels})
    desk.scene.resize(pixels.x, pixels.y, pixel_ratio);
}

void take_news(Desk& desk) {
  Player::News news = desk.player.collect();
  if (news.frame) desk.scene.show(*std::move(news.frame));
  if (!news.problems.empty()) desk.message = news.problems.front();
}

}  // namespace

Size cells_on_screen() {
  const auto [columns, rows] = platform::terminal_size(stdout).value_or(Size{80, 24});
  return {columns, 2 * std::max<std::int64_t>(rows - 1, 1)};
}

std::optional<World> play(Opening opening, const RunOptions& options,
                          const std::stop_token& interrupt) {
  Desk desk(options, interrupt);
  const std::stop_callback wake(interrupt, [&] { desk.doorbell.ring(); });
  follow_screen(desk);
  begin(desk, std::move(opening));
  while (!desk.is_over && !interrupt.stop_requested() && desk.screen.wait()) {
    follow_screen(desk);
    take_news(desk);
    // Keys that are typed ahead wait for the first frame, and so act on it.
    if (desk.frame().opened == 0) continue;
    while (const std::optional<Input> input =
               desk.is_over ? std::nullopt : desk.screen.next_input())
      desk.attempt([&] { std::visit([&](const auto& event) { obey(desk, event); }, *input); });
    display(desk);
  }
  if (desk.is_over) return std::nullopt;
  desk.player.pause();
  if (!desk.player.has_unsaved_work().get()) return std::nullopt;
  desk.player.return_to_drawing();
  return desk.player.snapshot().get();
}

}  // namespace life::terminal
