// `life compose` puts several patterns together, and saves the result.
#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "base/text.h"
#include "cli/output/destination.h"
#include "common/console.h"
#include "common/interrupts.h"
#include "common/progress_bar.h"
#include "common/start_flags.h"
#include "frontend/composition.h"

namespace life::cli {
namespace {

struct ComposeFlags {
  Flag parts{
      "PART", "PATTERN",
      "A pattern, and optionally @X,Y,TRANSFORM,+GENERATIONS or some of those. It is run, then "
      "turned about (0,0) by rot90, rot180, rot270, flip_x, flip_y, swap_xy or swap_xy_flip, and "
      "then moved",
      true};
  Flag crop{"--crop", "X,Y,WxH", "Keep only the cells within this rectangle"};
  Flag output{"-o,--output", "FILE",
              "A " + listed_save_extensions() + " file (default: RLE on standard output)"};
  Flag output_format = Destination::format_flag();
  ReadFlags read;
};

/// Splits a PART at its last '@', unless the whole of it is a file.
std::pair<std::string, Placement> parse_part(const std::string& part) {
  const std::size_t at = part.rfind('@');
  if (std::error_code ignored; at == std::string::npos || std::filesystem::exists(part, ignored))
    return {part, {}};
  try {
    return {part.substr(0, at), parse_placement(part.substr(at + 1))};
  } catch (const InputError& error) {
    throw InputError(in_quotes(part) + ": " + error.what());
  }
}

int compose(const ComposeFlags& flags) {
  if (!flags.parts)
    throw InputError("give the patterns to put together, such as: glider block@10,12");
  const std::optional<Box> crop = flags.crop.value(parse_region);
  ReadOptions options = flags.read.options();
  const Destination destination(flags.output ? flags.output.text() : "-", flags.output_format,
                                options);
  // The grid of the flags is the result's. Each part is read and run on its own.
  const GridChange grid = std::exchange(options.grid, {});
  std::optional<Composition> whole;
  for (std::size_t number = 0; const std::string& part : flags.parts.given) {
    const auto [name, placement] = parse_part(part);
    Loaded loaded = load_pattern(name, options);
    if (loaded.has_dropped_marks) destination.refuse_to_replace(name);
    if (!whole) whole.emplace(grid.applied_to(loaded.world.grid));
    try {
      if (placement.generations > 0)
        loaded.world = evolve(std::move(loaded.world), placement.generations,
                              {.memory = options.memory}, ProgressBar("Running").watch());
      note_all(whole->add(loaded.world, placement,
                          fmt::format("part {} ({})", ++number, in_quotes(part))));
    } catch (const InputError& error) {
      throw InputError(in_quotes(part) + ": " + error.what());
    }
  }
  World world = whole ? whole->world() : World{};
  if (crop) world.pattern = world.pattern.clipped(*crop);
  destination.save(WorldToWrite::of(world), defer_interrupts().stop);
  return status::done;
}

}  // namespace

Command compose_command() {
  const auto flags = std::make_shared<ComposeFlags>();
  return {
      .name = "compose",
      .summary = "Put patterns together, each moved, turned and run",
      .examples = {"life compose glider glider@12,10,rot180,+2 -o crash.rle",
                   "life compose gosper-gun@+300 --crop 0,0,60x40 -o gun.rle"},
      .groups = {{"Parts", {&flags->parts, &flags->crop, &flags->output, &flags->output_format}},
                 flags->read.group()},
      .run = [flags] { return compose(*flags); }};
}

}  // namespace life::cli
