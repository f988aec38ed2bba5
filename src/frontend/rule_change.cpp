#include "frontend/rule_change.h"

#include "pattern/pattern_edit.h"
#include "rule/marks.h"
#include "world/background_change.h"
#include "world/grid_text.h"
#include "world/world_checks.h"

namespace life {
namespace {

/// Returns the pattern itself if it lies within the grid, and otherwise centres it and cuts it.
Pattern cut_to_fit(Pattern pattern, const Grid& grid) {
  if (grid.is_plane()) return pattern;
  if (const std::optional<Box> box = pattern.bounds().value_or(Bounds{}).to_box()) {
    if (grid.box().contains(*box)) return pattern;
    pattern = pattern.translated(Cell{-(box->width / 2), -(box->height / 2)} - box->corner());
  }
  return pattern.clipped(grid.box());
}

}  // namespace

RuleAndGrid read_typed_rule(std::string_view text, const Grid& current,
                            const std::optional<RunOptions>& run_options) {
  RuleAndGrid typed = parse_rule(text);
  typed.rule = unmarked(typed.rule);
  if (typed.grid && grid_suffix(*typed.grid) == grid_suffix(current)) typed.grid = current;
  if (run_options) check_runnable(typed.rule, typed.grid.value_or(current), *run_options);
  return typed;
}

std::vector<std::string> change_rule(World& world, const RuleAndGrid& change, Misfits misfits) {
  std::vector<std::string> notes =
      change_rule_and_grid(world, change.rule, change.grid.value_or(world.grid));
  if (misfits == Misfits::refuse) {
    require_consistent(world);
  } else {
    world.pattern = within_states(world.pattern, world.rule.states());
    if (change.grid) world.pattern = cut_to_fit(world.pattern, world.grid);
  }
  return notes;
}

}  // namespace life
