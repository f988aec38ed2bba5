// The part of the sparse engine that is compiled for each instruction set.
#pragma once

#include <array>
#include <span>

#include "engine/kernel/kernel_rule.h"
#include "engine/sparse/tiling.h"
#include "life/simulation.h"

namespace life::sparse {

/// For each phase and row of tiles: the cells of a tile that the window on each side takes.
using Overlaps = std::array<std::array<std::array<Square, sides>, tiles_across>, 2>;

Overlaps overlaps_for(const RowOrder& order);

/// The tiles of one block that one step computes.
struct Job {
  Block* block = nullptr;
  TileSet tiles = 0;
  TileSet changed_rim = 0;
  /// The tiles whose windows changed, laid out like a TileSet of 5 x 5. The extra row and column
  /// are in neighbouring blocks: the last in phase 1, and the first in phase 0.
  Word wakes = 0;
};

struct Kernel {
  RowOrder order;
  /// Computes the jobs' tiles, but for those on the rim, and adds to their `wakes`.
  void (*step)(const KernelRule&, const Overlaps&, Phase, std::span<Job>) = nullptr;
  /// The window of a tile that is not on the rim.
  Square (*window)(const Overlaps&, const Block&, std::size_t plane, Phase, TileId) = nullptr;
  /// Steps the planes of a window, in which only the cells of `room` may live.
  void (*evolve)(const KernelRule&, int generations, const Square& room,
                 std::span<Square> window) = nullptr;
  /// The cells of a block's first plane.
  std::uint64_t (*count)(const Block&, Phase) = nullptr;
};

Kernel kernel_for(Simd simd);

}  // namespace life::sparse
