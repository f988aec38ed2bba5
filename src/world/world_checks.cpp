#include "world/world_checks.h"

#include <fmt/format.h>

#include "life/error.h"

namespace life {

void require_consistent(const World& world) {
  if (world.rule.runnable() && world.pattern.highest_state() >= world.rule.states()) {
    throw InputError(fmt::format("a cell is in state {}, but the rule has only {} states",
                                 world.pattern.highest_state(), world.rule.states()));
  }
  if (world.grid.is_plane()) return;
  const std::optional<Box> box = world.pattern.bounds().value_or(Bounds{}).to_box();
  const Box room = world.grid.box();
  if (box && room.contains(*box)) return;
  if (!world.grid.is_finite()) throw InputError("a cell lies outside the grid");
  throw InputError(
      fmt::format("a cell lies outside the grid{}, which runs from ({}, {}) to ({}, {})",
                  world.grid.edges() == Edges::ring ? " within the dead ring" : "", room.x, room.y,
                  room.right() - 1, room.bottom() - 1));
}

}  // namespace life
