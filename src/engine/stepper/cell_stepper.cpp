#include "engine/stepper/cell_stepper.h"

#include "engine/stepper/steppers.h"
#include "rule/alternating.h"
#include "world/world_checks.h"

namespace life {
namespace {

std::shared_ptr<const CellStepper> stepper_from(const World& world, Simd simd) {
  const bool is_odd = world.generation % 2 != 0;
  const bool is_inverted = world.background_alive();
  const Inversion inversion{is_inverted, is_inverted != world.background_blinks()};
  const Rule rule = turn_of(world.rule, is_odd);
  if (const auto range = definition_as<RangeRule>(rule))
    return range_stepper(*range, inversion, simd);
  if (const auto blocks = definition_as<MargolusRule>(rule))
    return margolus_stepper(*blocks, is_odd, inversion);
  if (const auto tree = definition_as<TreeRule>(rule)) return tree_stepper(tree->tree(), simd);
  return tree_stepper(tree_of(require_moore(rule)), simd);
}

}  // namespace

bool has_cell_steppers(const Rule& rule) {
  return definition_as<RangeRule>(rule) || definition_as<MargolusRule>(rule) ||
         definition_as<TreeRule>(rule) || definition_as<AlternatingRule>(rule);
}

CellSteppers cell_steppers_for(const World& world, Simd simd) {
  const std::shared_ptr<const CellStepper> first = stepper_from(world, simd);
  if (!alternates(world)) return {first, first};
  const World next{.rule = world.rule, .grid = world.grid, .generation = world.generation + 1};
  return {first, stepper_from(next, simd)};
}

}  // namespace life
