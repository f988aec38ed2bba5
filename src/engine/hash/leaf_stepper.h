// The base of HashLife's recursion, which is the only part of it that knows the rule.
#pragma once

#include <memory>
#include <span>

#include "base/non_copyable.h"
#include "engine/hash/kernel.h"
#include "engine/hash/leaf_format.h"

namespace life::hash {

/// Computes the futures of squares of four leaves. Threads may share it.
class LeafStepper : public Interface {
 public:
  /// Returns how cells are arranged within the leaves.
  [[nodiscard]] virtual LeafFormat format() const = 0;
  /// Computes the centre of each square, 0 to 16 generations later. That number is magnified as the
  /// leaves are. In a world that alternates, `second_phase` says that an odd number have been run.
  virtual void step(int generations, bool second_phase, std::span<const FourLeaves> squares,
                    Leaf* centres) const = 0;
};

/// Whether there is a LeafStepper for every world of this rule.
bool has_leaf_stepper(const Rule& rule);
/// Returns the stepper for a world, which uses the bit kernels if the world fits them.
std::unique_ptr<LeafStepper> leaf_stepper_for(const World& world, Simd simd);

}  // namespace life::hash
