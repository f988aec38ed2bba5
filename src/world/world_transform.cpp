#include "world/world_transform.h"

#include <utility>

#include "base/bits.h"
#include "life/error.h"
#include "world/world_checks.h"

namespace life {
namespace {

Pattern turned_at_corner(const Pattern& pattern, Turn turn) {
  const Box box = bounding_box(pattern);
  return turned_to(pattern, box, turn, box.corner());
}

bool is_torus(const Grid& grid) { return grid.is_finite() && grid.edges() == Edges::wrap; }

/// Wraps the cells that stick out to the right of a torus, or below it. A pattern that is larger
/// than the torus would overlap itself, so it is left as it is, for `with_cells` to refuse.
Pattern wrapped(const Pattern& cells, const Grid& grid) {
  if (!is_torus(grid)) return cells;
  const Box room = grid.box();
  const Box box = bounding_box(cells);
  if (box.width > room.width || box.height > room.height) return cells;
  Pattern inside;
  for (const std::int64_t dx : {std::int64_t{0}, -room.width}) {
    for (const std::int64_t dy : {std::int64_t{0}, -room.height})
      inside = overlaid(inside, cells.translated({dx, dy}).clipped(room));
  }
  return inside;
}

}  // namespace

Box bounding_box(const Pattern& pattern) {
  const std::optional<Box> box = pattern.bounds().value_or(Bounds{}).to_box();
  if (!box) throw InputError("the pattern reaches beyond 64-bit coordinates");
  return *box;
}

Pattern turned_to(const Pattern& pattern, Box box, Turn turn, Cell corner) {
  return turned(pattern, turn).translated(corner - turned(box, turn).corner());
}

World with_cells(World world, Pattern cells) {
  world.pattern = std::move(cells);
  require_consistent(world);
  return world;
}

World shifted(const World& world, Offset by) {
  const Size size = world.grid.size();
  if (is_torus(world.grid)) by = {floor_mod(by.dx, size.width), floor_mod(by.dy, size.height)};
  return with_cells(world, wrapped(world.pattern.translated(by), world.grid));
}

World rotated(const World& world, int quarter_turns) {
  Pattern cells = world.pattern;
  for (std::int64_t turn = 0; turn < floor_mod(quarter_turns, 4); ++turn)
    cells = turned_at_corner(cells, Turn::clockwise);
  return with_cells(world, wrapped(cells, world.grid));
}

World flipped(const World& world, bool left_to_right) {
  const Turn turn = left_to_right ? Turn::left_to_right : Turn::top_to_bottom;
  return with_cells(world, turned_at_corner(world.pattern, turn));
}

}  // namespace life
