#include "worlds.h"

#include <fmt/format.h>

#include <utility>

#include "core/bits.h"
#include "core/pattern_edit.h"
#include "core/platform.h"
#include "core/world_checks.h"
#include "format/grid_text.h"
#include "life/notation.h"

namespace life::python {
namespace {

Box box_of(const Pattern& pattern) {
  const std::optional<Box> box = pattern.bounds().value_or(Bounds{}).to_box();
  if (!box) throw InputError("the pattern reaches beyond 64-bit coordinates");
  return *box;
}

Pattern turned_in_place(const Pattern& pattern, Turn turn) {
  const Box box = box_of(pattern);
  return turned(pattern, turn).translated(box.corner() - turned(box, turn).corner());
}

}  // namespace

ReadOptions read_options(const MaybeText& rule, std::optional<Size> size, const MaybeText& edges) {
  ReadOptions options{.grid = {.size = size}};
  if (edges) options.grid.edges = parse_edges(*edges);
  if (!rule) return options;
  const auto [parsed, grid] = parse_rule(*rule);
  if (grid && options.grid.applied_to(*grid) != *grid) {
    throw InputError(fmt::format("the rule asks for {}, but the other arguments for {}",
                                 describe(*grid), describe(options.grid.applied_to(*grid))));
  }
  options.rule = parsed;
  options.grid.grid = grid;
  return options;
}

World blank_world(const MaybeText& rule, std::optional<Size> size, const MaybeText& edges) {
  const ReadOptions options = read_options(rule, size, edges);
  const Rule given = options.rule.value_or(Rule{});
  return {.rule = without_marks(given).value_or(given), .grid = options.grid.applied_to({})};
}

World blank_world_around(Size size, const MaybeText& rule, const MaybeText& edges) {
  return blank_world(rule, edges ? std::optional(size) : std::nullopt, edges);
}

Box box_for(Size size, const Grid& grid) {
  return {grid.origin().x, grid.origin().y, size.width, size.height};
}

World with_cells(World world, Pattern cells) {
  world.pattern = std::move(cells);
  require_consistent(world);
  return world;
}

World with_rule(World world, const std::string& rule) {
  const auto [parsed, grid] = parse_rule(rule);
  world.rule = without_marks(parsed).value_or(parsed);
  world.grid = grid.value_or(world.grid);
  require_consistent(world);
  return world;
}

World shifted(const World& world, Offset by) {
  if (!world.grid.is_finite() || world.grid.edges() != Edges::wrap)
    return with_cells(world, world.pattern.translated(by));
  const Box grid = world.grid.box();
  const Offset rest{floor_mod(by.dx, grid.width), floor_mod(by.dy, grid.height)};
  Pattern cells;
  for (const std::int64_t dx : {rest.dx, rest.dx - grid.width}) {
    for (const std::int64_t dy : {rest.dy, rest.dy - grid.height})
      cells = overlaid(cells, world.pattern.translated({dx, dy}).clipped(grid));
  }
  return with_cells(world, cells);
}

World rotated(const World& world, int quarter_turns) {
  Pattern cells = world.pattern;
  for (; quarter_turns > 0; --quarter_turns) cells = turned_in_place(cells, Turn::clockwise);
  return with_cells(world, cells);
}

World flipped(const World& world, bool left_to_right) {
  return with_cells(world, turned_in_place(world.pattern, left_to_right ? Turn::left_to_right
                                                                        : Turn::top_to_bottom));
}

const Pattern& cells_to_combine(const World& world, const World& other) {
  if (world.rule != other.rule) {
    throw InputError(fmt::format("the rules differ: {} and {}; with_rule() changes one",
                                 to_string(world.rule), to_string(other.rule)));
  }
  if (world.background_alive() != other.background_alive())
    throw InputError("the background is alive in only one of the two patterns");
  return other.pattern;
}

Box view_of(const World& world, std::optional<Box> region) {
  if (region) return *region;
  return world.grid.is_finite() ? world.grid.frame() : box_of(world.pattern);
}

void require_memory(const std::string& subject, double bytes) {
  constexpr double always_there = 1 << 24;  // asking the system is slow
  if (bytes < always_there) return;
  if (const std::uint64_t limit = platform::memory_limit({}); bytes > static_cast<double>(limit))
    throw MemoryLimitError(subject, bytes, limit);
}

}  // namespace life::python
