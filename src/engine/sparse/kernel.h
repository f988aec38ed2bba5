// The part of the sparse engine that is compiled for each instruction set.
#pragma once

#include <array>
#include <span>

#include "engine/kernel/kernel_rule.h"
#include "engine/sparse/tiling.h"
#include "engine/sparse/window_memo.h"
#include "life/simulation.h"

namespace life::sparse {

/// Masks of the cells of a tile that lie in the window of its neighbour on each side. They are
/// indexed by the phase, the tile's row in its block, and the side.
using Overlaps = std::array<std::array<std::array<Square, sides>, tiles_across>, 2>;

/// Returns the masks for squares whose rows are in this order.
Overlaps overlaps_for(const RowOrder& order);

/// The tiles of one block that one step computes.
struct Job {
  Block* block = nullptr;
  TileSet tiles = 0;
  TileSet changed_rim = 0;  ///< The tiles on the rim that the step changed.
  /// The tiles whose windows the step changed, laid out like a TileSet of 5 x 5. The extra row and
  /// column are in neighbouring blocks, and come last in phase 1 and first in phase 0.
  Word wakes = 0;
};

/// The functions of the sparse engine for one instruction set.
struct Kernel {
  RowOrder order;
  /// Computes the jobs' tiles, except those on the rim, and adds to their `wakes`.
  void (*step)(const KernelRule&, const Overlaps&, Phase, std::span<Job>, WindowMemo&) = nullptr;
  /// Returns the window of a tile that is not on the rim.
  Square (*window)(const Overlaps&, const Block&, std::size_t plane, Phase, TileId) = nullptr;
  /// Steps the planes of a window, in which only the cells of `room` may live.
  void (*evolve)(const KernelRule&, int generations, const Square& room,
                 std::span<Square> window) = nullptr;
  /// Returns the number of cells in a block's first plane.
  std::uint64_t (*count)(const Block&, Phase) = nullptr;
};

/// Returns the kernel for one of `supported_simd()`.
Kernel kernel_for(Simd simd);

}  // namespace life::sparse
