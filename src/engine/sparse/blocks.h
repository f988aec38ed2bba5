// Allocates the blocks of the sparse engine, and finds them by position.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "engine/engine.h"
#include "engine/sparse/tiling.h"
#include "pattern/pattern_builder.h"
#include "system/memory.h"

namespace life::sparse {

/// The blocks that exist, in a hash table, and each linked to its neighbours. All other space is
/// empty.
class Blocks {
 public:
  Blocks(const Grid& grid, std::size_t planes, const Resources& resources);

  /// Returns the bytes for one block, with its entry in the hash table and its jobs.
  [[nodiscard]] std::size_t bytes_each() const {
    return (empty_block_.size() * sizeof(Block)) + 160;
  }
  [[nodiscard]] std::size_t size() const { return map_.size(); }
  /// Returns the most blocks that the memory limit allows.
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] auto begin() const { return map_.begin(); }
  [[nodiscard]] auto end() const { return map_.end(); }

  /// Returns the blocks, indexed by `Block::number`. A freed block's entry is null.
  [[nodiscard]] std::span<const Block* const> numbered() const { return numbered_; }

  /// Returns the block with this top-left corner, or a shared empty block if there is none.
  [[nodiscard]] const Block& find(Cell corner) const { return *find_or_empty(corner); }
  /// Returns the block with this top-left corner, or null if there is none.
  [[nodiscard]] const Block* find_if_any(Cell corner) const {
    const Block* const block = find_or_empty(corner);
    return is_missing(block) ? nullptr : block;
  }
  /// Returns the block with this top-left corner, making it if need be. Throws ResourceError if it
  /// cannot.
  Block& at(Cell corner);
  /// Whether this is the shared, empty block that stands in for a missing one.
  [[nodiscard]] bool is_missing(const Block* block) const { return block == empty_block_.data(); }
  /// Returns a block's neighbour on one side, making it if need be, as `at` does.
  Block& neighbour(const Block& block, Phase phase, std::size_t side) {
    Block* const known = block.neighbours[phase][side];
    return !is_missing(known) ? *known : at(corner_beside(block.corner, phase, side));
  }
  /// Frees a block, which must be empty.
  void remove(Block& block);
  /// Frees all the blocks. This works only for a rule with two states.
  void clear();

 private:
  static Cell corner_beside(Cell corner, Phase phase, std::size_t side) {
    const std::int64_t reach = phase == 0 ? -block_side : block_side;
    return corner + Offset{side % 2 == 0 ? 0 : reach, side < 2 ? 0 : reach};
  }

  [[nodiscard]] Block* find_or_empty(Cell corner) const;
  [[nodiscard]] TileSet rim_of(Cell corner) const;
  Block& allocate();
  void release(Block& block);
  [[nodiscard]] std::span<const std::byte> bytes_of(const Block* block) const {
    return std::as_bytes(std::span(block, empty_block_.size()));
  }

  Grid grid_;
  std::uint64_t memory_limit_;
  mutable std::vector<Block> empty_block_;  // This stands in for any missing block, in every plane.
  std::size_t capacity_;
  std::unordered_map<Cell, Block*, CellHash> map_;
  std::vector<platform::PageBuffer> chunks_;
  std::span<Word> unused_;     // The part of the latest chunk that no block has yet.
  std::vector<Block*> spare_;  // The free list.
  std::vector<const Block*> numbered_;
};

}  // namespace life::sparse
