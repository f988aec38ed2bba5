// Building a Pattern piece by piece, as file readers and engines do.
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

/// A hash function for unordered containers of cells.
struct CellHash {
  std::size_t operator()(Cell cell) const {
    return static_cast<std::size_t>(
        mix_in(scramble(static_cast<Word>(cell.x)), static_cast<Word>(cell.y)));
  }
};

/// Makes a Pattern from cells that are added in any order. A cell that is added twice must have the
/// same state both times.
class PatternBuilder {
 public:
  /// Makes an empty builder. Adding cells throws MemoryLimitError once they need more than
  /// `memory_limit` bytes.
  explicit PatternBuilder(std::uint64_t memory_limit = std::numeric_limits<std::uint64_t>::max())
      : memory_limit_(memory_limit) {}

  /// Adds a run of cells. Throws InputError if it reaches beyond `everywhere`.
  void add(const Run& run);
  /// Adds a cell in state 1 for each set bit, with bit 0 at `start`. It throws as `add` does.
  void add_live(Cell start, Word cells);
  /// ORs rows of 64 cells, one under another from `corner`, into one bit plane. It looks up each
  /// leaf only once. Planes above the first are not counted against the memory limit.
  void add_bits(Cell corner, std::size_t plane, std::span<const Word> rows);
  /// Returns the pattern, and uses up the builder.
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
  // A cache of `leaves_`, indexed by column, because the next row usually meets the same leaves.
  std::array<CachedLeaf, 128> leaf_cache_{};
  State highest_state_ = 1;
};

}  // namespace life
