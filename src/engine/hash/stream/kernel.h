// The part of StreamLife that is compiled for each instruction set.
#pragma once

#include "base/bits.h"
#include "engine/hash/node.h"
#include "life/geometry.h"
#include "life/simulation.h"

namespace life::hash {

/// A function that returns the cells in the central quarter of a tile that make a shift, together
/// with all that is near them, given the tile some generations `later`. The shift is at most 2.
using ShiftKernel = Leaf (*)(const Tile& cells, const Tile& later, Offset shift);

/// Returns the kernel for one of `supported_simd()`.
ShiftKernel shift_kernel_for(Simd simd);

}  // namespace life::hash
