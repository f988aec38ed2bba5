#include "world/world_checks.h"

#include <fmt/format.h>

#include "life/error.h"
#include "rule/family.h"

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

void require_runnable(const Rule& rule, const Grid& grid) {
  require_runnable(rule);
  if (grid.is_finite() && rule.has_table()) return;
  if (!grid.is_finite() && rule.empty_space() == EmptySpace::changes) {
    throw InputError(definition_of(rule)->has_dying_states()
                         ? "a Generations rule with B0 needs a finite grid"
                         : "this rule changes cells in empty space, so it needs a finite grid");
  }
  if (grid.is_plane()) return;
  if (rule.births_from_nothing() && !grid.is_finite() && grid.edges() != Edges::wrap) {
    throw InputError(
        "on an infinite strip with dead edges, a rule with B0 would fill it with infinitely many "
        "cells; use the plane, a tube or a finite grid");
  }
  const bool has_blocks = lattice_of(rule) == Lattice::blocks;
  if (!grid.edges() && (definition_of(rule)->range() > 1 || lattice_of(rule) != Lattice::cells)) {
    throw InputError(fmt::format("{} runs only on the plane, on a plain torus or within dead edges",
                                 has_blocks ? "a Margolus rule" : "a Larger than Life rule"));
  }
  const auto [width, height] = grid.size();
  if (has_blocks && grid.edges() == Edges::wrap && (width % 2 != 0 || height % 2 != 0))
    throw InputError("a Margolus rule's blocks of 2x2 cells need a torus whose sides are even");
}

bool alternates(const World& world) {
  const auto definition = definition_as<RuleDefinition>(world.rule);
  return world.background_blinks() || (definition && definition->alternates());
}

}  // namespace life
