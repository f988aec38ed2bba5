#pragma once

#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <unordered_map>
#include <vector>

#include "engine/engine.h"
#include "engine/sparse/tiling.h"
#include "pattern/pattern_builder.h"
#include "system/memory.h"

namespace life::sparse {

/// The blocks that exist, each linked to its neighbours. All other space is empty.
class Blocks {
 public:
  Blocks(const Grid& grid, std::size_t planes, const Resources& resources);

  /// A block, its entry in the map, and its jobs.
  [[nodiscard]] std::size_t bytes_each() const {
    return (empty_block_.size() * sizeof(Block)) + 160;
  }
  [[nodiscard]] std::size_t size() const { return map_.size(); }
  /// The most that the memory limit allows.
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] auto begin() const { return map_.begin(); }
  [[nodiscard]] auto end() const { return map_.end(); }

  /// Each block, by its number. A freed block's entry is null.
  [[nodiscard]] std::span<const Block* const> numbered() const { return numbered_; }

  /// An empty block if there is none.
  [[nodiscard]] const Block& find(Cell corner) const { return *find_or_empty(corner); }
  /// Null if there is none.
  [[nodiscard]] const Block* find_if_any(Cell corner) const {
    const Block* const block = find_or_empty(corner);
    return block == empty_block_.data() ? nullptr : block;
  }
  /// Both make the block if need be, and throw ResourceError if they cannot.
  Block& at(Cell corner);
  Block& neighbour(const Block& block, Phase phase, std::size_t side) {
    Block* const known = block.neighbours[phase][side];
    return known != empty_block_.data() ? *known : at(corner_beside(block.corner, phase, side));
  }
  /// The block must be empty.
  void remove(Block& block);
  /// Only for two states.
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
  mutable std::vector<Block> empty_block_;  // with all its planes
  std::size_t capacity_;
  std::unordered_map<Cell, Block*, CellHash> map_;
  std::vector<platform::PageBuffer> chunks_;
  std::span<Word> unused_;  // of the latest slab
  std::vector<Block*> spare_;
  std::vector<const Block*> numbered_;
};

}  // namespace life::sparse
