// The part of HashLife that is compiled for each instruction set.
#pragma once

#include <array>
#include <span>

#include "engine/hash/node.h"
#include "engine/kernel/kernel_rule.h"
#include "life/simulation.h"

namespace life::hash {

/// A square of the base level, in reading order.
using FourLeaves = std::array<const Leaf*, 4>;

/// Gives the centre of each square, 0 to 16 generations later, as leaf_format.h counts them.
using Kernel = void (*)(const KernelRule&, int generations, std::span<const FourLeaves> squares,
                        Leaf* centres);

Kernel kernel_for(Simd simd);

}  // namespace life::hash
