#include "playback/edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "format/world_to_write.h"
#include "frontend/rule_change.h"
#include "life/files.h"
#include "pattern/pattern_builder.h"
#include "world/grid_text.h"
#include "world/live_cells.h"
#include "world/world_transform.h"

namespace life {
namespace {

Clip lift(const Pattern& pattern, Box box) {
  return {pattern.clipped(box).translated(Cell{} - box.corner()), box.size()};
}

/// Returns the cells nearest to a straight line, one for each step along its longer axis.
Pattern line_between(Cell from, Cell to) {
  const auto [dx, dy] = to - from;
  const std::int64_t steps = std::max({std::abs(dx), std::abs(dy), std::int64_t{1}});
  const auto part = [&](std::int64_t whole, std::int64_t step) {
    return ((2 * whole * step) + (whole < 0 ? -steps : steps)) / (2 * steps);
  };
  std::vector<Cell> cells;
  for (std::int64_t step = 0; step <= steps; ++step)
    cells.push_back(from + Offset{part(dx, step), part(dy, step)});
  return Pattern(cells);
}

/// Returns where a hexagonal cell goes. A turn is by 60 degrees, and a flip mirrors what is drawn,
/// in which each row lies half a cell to the left of the one above.
Cell turned_hexagon(Cell cell, Turn turn) {
  const auto [x, y] = cell;
  if (turn == Turn::clockwise) return {x - y, x};
  if (turn == Turn::anticlockwise) return {y, y - x};
  return turn == Turn::left_to_right ? Cell{y - x, y} : Cell{x - y, -y};
}

Clip turned_hexagons(const Clip& clip, Turn turn) {
  constexpr std::int64_t max_cells = 1'000'000;
  constexpr std::int64_t max_side = 1'000'000'000;
  if (clip.cells.population() > max_cells || std::max(clip.size.width, clip.size.height) > max_side)
    throw InputError("these hexagonal cells are too many, or too far apart, to turn");
  PatternBuilder builder;
  for (const Cell cell : clip.cells.cells())
    builder.add({turned_hexagon(cell, turn), 1, clip.cells.state_at(cell)});
  const Pattern cells = std::move(builder).build();
  Clip result = lift(cells, bounding_box(cells));
  result.rule = clip.rule;
  return result;
}

// The halved differences round towards zero, so that four quarter turns end where they began.
Box centred_on(Box box, Size size, const Grid& grid) {
  const auto [width, height] = size;
  if (width > grid.box().width || height > grid.box().height) {
    throw InputError(fmt::format("once rotated, these {} cells would not fit on {}",
                                 to_string(box.size()), describe(grid)));
  }
  return moved_inside(
      {box.x + ((box.width - width) / 2), box.y + ((box.height - height) / 2), width, height},
      grid);
}

/// Returns a change that replaces only the world's cells, with those that `redraw` returns.
template <class Redraw>
Change drawing(const Redraw& redraw, std::uint64_t gesture = 0) {
  return {.edit =
              [redraw](World world) {
                world.pattern = redraw(world);
                return world;
              },
          .gesture = gesture};
}

}  // namespace

Box box_around(const std::optional<Bounds>& pattern) {
  if (const std::optional<Box> box = pattern.value_or(Bounds{}).to_box()) return *box;
  throw InputError("the pattern is too large to edit: it reaches beyond 64-bit coordinates");
}

Clip parse_clip(std::string_view text, const std::string& name, const Watch& watch,
                const RulePath& rule_path) {
  const World world =
      parse_world(text, name, {.grid = {.grid = Grid{}}, .watch = watch, .rule_path = rule_path})
          .world;
  if (world.pattern.empty()) throw InputError(name + " has no live cells");
  Clip clip = lift(world.pattern, bounding_box(world.pattern));
  clip.rule = world.rule;
  return clip;
}

std::string copy_text(const World& world, Box box, const Watch& watch) {
  constexpr std::size_t max_bytes = std::size_t{256} << 20;
  constexpr const char* too_much = "that is too much to copy as RLE; save it as a file instead";
  std::string text;
  const auto append = [&](std::string_view piece) {
    text += piece;
    if (text.size() > max_bytes) throw InputError(too_much);
  };
  const Pattern cells = world.pattern.clipped(box);
  if (cells.empty()) throw InputError("there are no live cells to copy");
  if (!can_hold(Format::rle, cells)) throw InputError(too_much);
  write_world({.pattern = lift(cells, bounding_box(cells)).cells, .rule = world.rule}, append,
              {.format = Format::rle, .watch = watch});
  return text;
}

Clip turned(const Clip& clip, Turn turn, const Rule& rule) {
  if (is_hexagonal(rule)) return turned_hexagons(clip, turn);
  const Box box{0, 0, clip.size.width, clip.size.height};
  return {turned_to(clip.cells, box, turn, {}), turned(box, turn).size(), clip.rule};
}

Box moved_inside(Box box, const Grid& grid) {
  const Box room = grid.box();
  if (box.width > room.width || box.height > room.height) {
    throw InputError(
        fmt::format("{} cells do not fit on {}", to_string(box.size()), describe(grid)));
  }
  box.x = std::clamp(box.x, room.x, room.right() - box.width);
  box.y = std::clamp(box.y, room.y, room.bottom() - box.height);
  return box;
}

Box turned_in_place(Box box, Turn turn, const Grid& grid) {
  return centred_on(box, turned(box, turn).size(), grid);
}

Change edits::stroke(Cell from, Cell to, State state, std::uint64_t gesture) {
  const auto redraw = [=](const World& world) {
    const Pattern line = line_between(from, to).clipped(world.grid.box());
    if (state == 0) return without(world.pattern, line);
    return overlaid(world.pattern, within_states(in_state(line, state), world.rule.states()));
  };
  return drawing(redraw, gesture);
}

Change edits::erase(Box box) {
  return drawing(
      [=](const World& world) { return without(world.pattern, world.pattern.clipped(box)); });
}

Change edits::place(const Clip& clip, Cell corner) {
  return drawing([=](const World& world) {
    const Pattern cells = loses_marks(clip.rule, world.rule)
                              ? counted_cells(clip.cells, Counted::odd_states)
                              : clip.cells;
    if (cells.highest_state() >= world.rule.states()) {
      throw InputError(
          fmt::format("these cells have states up to {}, but the rule has only {} states",
                      cells.highest_state(), world.rule.states()));
    }
    const Box box =
        moved_inside({corner.x, corner.y, clip.size.width, clip.size.height}, world.grid);
    return overlaid(world.pattern, cells.translated(box.corner() - Cell{}));
  });
}

Change edits::turn(std::optional<Box> box, Turn turn) {
  return drawing([=](const World& world) {
    const Box from = box ? *box : bounding_box(world.pattern);
    const Clip clip = turned(lift(world.pattern, from), turn, world.rule);
    const Change putting_back = place(clip, centred_on(from, clip.size, world.grid).corner());
    return putting_back.edit(erase(from).edit(world)).pattern;
  });
}

Change edits::set_rule(const Rule& rule, std::optional<Grid> grid) {
  const auto edit = [=](World world) {
    change_rule(world, {rule, grid}, Misfits::remove);
    return world;
  };
  return {.edit = edit, .is_drawn = false};
}

Change edits::set_grid(const Grid& grid) {
  return {.edit = [=](const World& world) { return set_rule(world.rule, grid).edit(world); },
          .is_drawn = false};
}

}  // namespace life
