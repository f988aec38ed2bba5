// The CellStepper of each kind of rule.
#pragma once

#include <memory>

#include "engine/stepper/cell_stepper.h"
#include "rule/margolus.h"
#include "rule/range/range_rule.h"
#include "rule/tree/rule_tree.h"

namespace life {

/// Whether the stored cells are the dead ones, because the background is alive.
struct Inversion {
  bool before = false;  ///< Whether they are so in the generation that is read.
  bool after = false;   ///< Whether they are so in the generation that is written.
};

/// Returns the stepper for Larger than Life.
std::unique_ptr<CellStepper> range_stepper(const RangeRule& rule, Inversion inversion, Simd simd);
/// Returns the stepper for the even or the odd generations of a Margolus rule.
std::unique_ptr<CellStepper> margolus_stepper(const MargolusRule& rule, bool odd_generation,
                                              Inversion inversion);
/// Returns the stepper that evaluates a tree.
std::unique_ptr<CellStepper> tree_stepper(const RuleTree& tree, Simd simd);

}  // namespace life
