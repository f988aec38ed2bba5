// `life play` makes a start, and hands it to the terminal player.
#include <memory>
#include <utility>

#include "cli/output/destination.h"
#include "common/console.h"
#include "common/engine_flags.h"
#include "common/interrupts.h"
#include "common/process.h"
#include "common/start_flags.h"
#include "terminal/console_player.h"

namespace life::cli {
namespace {

struct PlayFlags {
  StartFlags start;
  Flag paused{"--paused", "", "Wait for Space"};
  EngineFlags speed;
};

int play(const PlayFlags& flags) {
  const RunOptions options = flags.speed.options(flags.start.read.memory);
  if (!platform::terminal_size(stdout))
    throw InputError("the output is not a terminal; for boards as text, use 'life run --print'");
  StartSpec spec = flags.start.spec();
  bool grid_fits_screen = false;
  if (!spec.pattern) {
    constexpr double default_density = 0.35;
    spec.density = spec.density.value_or(default_density);
    grid_fits_screen = spec.fit_soup_to_screen(terminal::cells_on_screen());
  }
  Start start = make_runnable_start(flags.start, spec, options);
  if (start.soup && start.soup->density == 0) start.world.comments.clear();
  if (start.soup && start.soup->density > 0 && !flags.start.seed) note_seed(start.soup->seed);
  const InterruptTokens interrupts = defer_interrupts();
  const std::optional<World> unsaved = terminal::play(
      {std::move(start.world), start.soup, grid_fits_screen, bool{flags.paused}, spec.rule_path},
      options, interrupts.stop);
  if (unsaved) {
    const WorldToWrite cells = WorldToWrite::of(*unsaved);
    const std::filesystem::path saved =
        save_cells_as_new_file(with_added_extension("drawing", format_that_holds(cells)), cells,
                               {.memory = options.memory}, interrupts.abandon_save);
    note("saved your drawing as " + saved.string());
  }
  return status::done;
}

}  // namespace

Command play_command() {
  const auto flags = std::make_shared<PlayFlags>();
  flags->start.pattern.help += " (default: a soup that fills the screen)";
  flags->speed.threads.help = "The most to use (default: all cores but one)";
  return {
      .name = "play",
      .summary = "Watch, draw and rewind in the terminal; ? lists the keys",
      .examples = {"life play", "life play gosper-gun", "life play --rule HighLife --random 0.2",
                   "life play --grid 4096x4096 --edges wrap --random 0.5"},
      .groups = {flags->start.group(),
                 flags->start.read.group(),
                 {"Player", {&flags->paused}},
                 flags->speed.group()},
      .run = [flags] { return play(*flags); }};
}

}  // namespace life::cli
