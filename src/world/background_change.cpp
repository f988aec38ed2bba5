#include "world/background_change.h"

#include <fmt/format.h>

#include "base/text.h"
#include "life/error.h"

namespace life {

std::vector<std::string> change_rule_and_grid(World& world, const Rule& rule, const Grid& grid) {
  const World before{.rule = world.rule, .grid = world.grid, .generation = world.generation};
  const World after{.rule = rule, .grid = grid, .generation = world.generation};
  const bool flips = rule.runnable() && before.background_alive() != after.background_alive();
  if (flips && before.background_alive() && before.background_blinks()) {
    throw InputError(fmt::format(
        "at generation {}, B0 has brought the whole background alive, and the new rule or grid "
        "cannot hold that; go on by one generation first",
        in_brief(world.generation)));
  }
  world.rule = rule;
  world.grid = grid;
  if (!flips) return {};
  if (before.background_alive()) {
    return {
        "the new rule or grid has no live background, so the pattern's cells, which were the dead "
        "ones, are now the live ones"};
  }
  if (!after.background_blinks()) {
    return {
        "with B0 and S8 the background is always alive, so the pattern's cells are the dead ones"};
  }
  world.generation = 0;
  return {
      fmt::format("generation {} is counted as generation 0, because under this B0 rule the "
                  "background is dead only at even generations",
                  in_brief(before.generation))};
}

}  // namespace life
