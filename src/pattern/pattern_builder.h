#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <unordered_map>

#include "base/bits.h"
#include "life/pattern.h"
#include "pattern/quadtree.h"

namespace life {

struct CellHash {
  std::size_t operator()(Cell cell) const {
    return static_cast<std::size_t>(
        mix_in(scramble(static_cast<Word>(cell.x)), static_cast<Word>(cell.y)));
  }
};

/// Makes a Pattern from runs in any order. A cell given twice must have one state both times.
class PatternBuilder {
 public:
  explicit PatternBuilder(std::uint64_t memory_limit = std::numeric_limits<std::uint64_t>::max())
      : memory_limit_(memory_limit) {}

  /// Throws InputError for a run that leaves `everywhere`, and MemoryLimitError.
  void add(const Run& run);
  /// Likewise for up to 64 cells of a row in state 1, with bit 0 at `start`.
  void add_live(Cell start, Word cells);
  /// Sets one bit of the states in such rows, one under another, with one look-up for each leaf.
  /// Against the memory limit, planes above the first are not counted.
  void add_bits(Cell corner, std::size_t plane, std::span<const Word> rows);
  [[nodiscard]] Pattern build() &&;

 private:
  struct CachedLeaf {
    Cell corner;
    quadtree::Planes* planes = nullptr;
  };

  quadtree::Planes& leaf_at(Cell corner);
  void require_room_for(std::uint64_t leaves) const;

  std::uint64_t memory_limit_;
  std::unordered_map<Cell, quadtree::Planes, CellHash> leaves_;
  std::array<CachedLeaf, 128>
      leaf_cache_{};  // by column, as the next row most often meets the same leaves
  State highest_state_ = 1;
};

}  // namespace life
