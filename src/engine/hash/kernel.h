// The part of HashLife that is compiled for each instruction set.
#pragma once

#include <array>
#include <span>

#include "base/bits.h"
#include "engine/hash/node.h"
#include "engine/kernel/kernel_rule.h"
#include "life/simulation.h"

namespace life::hash {

/// The quarters of a square of the base level, in reading order.
using FourLeaves = std::array<const Leaf*, 4>;

/// A function that computes the centre of each square, 0 to 16 generations later. For magnified
/// leaves, `generations` is magnified too (see leaf_format.h).
using Kernel = void (*)(const KernelRule&, int generations, std::span<const FourLeaves> squares,
                        Leaf* centres);

/// Returns the kernel for one of `supported_simd()`.
Kernel kernel_for(Simd simd);

/// A function that advances a whole tile, under a rule of two states. Each generation spoils one
/// more cell around the rim.
using TileKernel = void (*)(const KernelRule&, int generations, Tile& cells);

/// Returns the tile kernel for one of `supported_simd()`.
TileKernel tile_kernel_for(Simd simd);

}  // namespace life::hash
