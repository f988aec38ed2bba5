#include "worlds.h"

#include <fmt/format.h>

#include <utility>

#include "base/bits.h"
#include "life/notation.h"
#include "pattern/pattern_edit.h"
#include "rule/marks.h"
#include "system/memory.h"
#include "world/grid_text.h"
#include "world/rule_change.h"
#include "world/world_checks.h"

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

bool is_torus(const Grid& grid) { return grid.is_finite() && grid.edges() == Edges::wrap; }

/// Brings round what sticks out to the right of a torus, or below it, unless it is too large for
/// it.
Pattern wrapped(const Pattern& cells, const Grid& grid) {
  if (!is_torus(grid)) return cells;
  const Box room = grid.box();
  const Box box = box_of(cells);
  if (box.width > room.width || box.height > room.height) return cells;
  Pattern inside;
  for (const std::int64_t dx : {std::int64_t{0}, -room.width}) {
    for (const std::int64_t dy : {std::int64_t{0}, -room.height})
      inside = overlaid(inside, cells.translated({dx, dy}).clipped(room));
  }
  return inside;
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
  return {.rule = unmarked(options.rule.value_or(Rule{})), .grid = options.grid.applied_to({})};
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

std::pair<World, Notes> with_rule(World world, const std::string& rule) {
  const auto [parsed, grid] = parse_rule(rule);
  // A ring grid stays, though its suffix is that of a grid with dead edges.
  const bool is_new_grid = grid && grid_suffix(*grid) != grid_suffix(world.grid);
  Notes notes = change_rule_and_grid(world, unmarked(parsed), is_new_grid ? *grid : world.grid);
  require_consistent(world);
  return {std::move(world), std::move(notes)};
}

World shifted(const World& world, Offset by) {
  const Size size = world.grid.size();
  if (is_torus(world.grid)) by = {floor_mod(by.dx, size.width), floor_mod(by.dy, size.height)};
  return with_cells(world, wrapped(world.pattern.translated(by), world.grid));
}

World rotated(const World& world, int quarter_turns) {
  Pattern cells = world.pattern;
  for (; quarter_turns > 0; --quarter_turns) cells = turned_in_place(cells, Turn::clockwise);
  return with_cells(world, wrapped(cells, world.grid));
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
