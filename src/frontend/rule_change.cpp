#include "frontend/rule_change.h"

#include "base/text.h"
#include "format/rule_file/search.h"
#include "pattern/pattern_edit.h"
#include "rule/marks.h"
#include "world/background_change.h"
#include "world/grid_text.h"
#include "world/live_cells.h"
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

RuleAndGrid read_typed_rule(std::string_view text, const World& current, const RulePath& rule_path,
                            const std::optional<RunOptions>& run_options) {
  const bool keeps_rule = trimmed(text.substr(0, text.find(':'))) == to_string(current.rule);
  RuleAndGrid typed = keeps_rule ? RuleAndGrid{current.rule, split_off_grid(text).grid}
                                 : parse_rule(text, rule_path);
  if (typed.grid && grid_suffix(*typed.grid) == grid_suffix(current.grid))
    typed.grid = current.grid;
  if (run_options) check_runnable(typed.rule, typed.grid.value_or(current.grid), *run_options);
  return typed;
}

Rule parse_census_rule(std::string_view text) {
  const Rule rule = parse_rule_alone(text);
  const std::optional<MooreRule> plain = without_marks(rule);
  return plain ? Rule(*plain) : rule;
}

std::vector<std::string> change_rule(World& world, const RuleAndGrid& change, Misfits misfits) {
  const World before = world;
  std::vector<std::string> notes =
      change_rule_and_grid(world, change.rule, change.grid.value_or(world.grid));
  if (loses_marks(before.rule, world.rule) && world.pattern.highest_state() > 1) {
    world.pattern = counted_cells(world.pattern, Counted::odd_states);
    notes.push_back(note_on_lost_marks(before, world.rule));
  }
  if (misfits == Misfits::refuse) {
    require_consistent(world);
  } else {
    world.pattern = within_states(world.pattern, world.rule.states());
    if (change.grid) world.pattern = cut_to_fit(world.pattern, world.grid);
  }
  return notes;
}

}  // namespace life
