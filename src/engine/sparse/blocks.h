#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <ranges>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/pattern_builder.h"
#include "core/platform.h"
#include "engine/engine.h"
#include "engine/sparse/tiling.h"

namespace life::sparse {

/// The blocks that exist, each linked to its neighbours. All other space is empty.
class Blocks {
 public:
  /// A block, its entry in the map, and its jobs.
  static constexpr std::size_t bytes_each = sizeof(Block) + 160;

  Blocks(const Grid& grid, const Resources& resources);

  [[nodiscard]] std::size_t size() const { return map_.size(); }
  /// The most that the memory limit allows.
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] auto begin() const { return map_.begin(); }
  [[nodiscard]] auto end() const { return map_.end(); }

  /// An empty block if there is none.
  [[nodiscard]] const Block& find(Cell corner) const { return *find_or_void(corner); }
  /// Both make the block if need be, and throw ResourceError if they cannot.
  Block& at(Cell corner);
  Block& neighbour(const Block& block, Phase phase, std::size_t side) {
    Block* const known = block.neighbours[phase][side];
    return known != void_.get() ? *known : at(corner_beside(block.corner, phase, side));
  }
  /// The block must be empty.
  void remove(Block& block);

 private:
  static Cell corner_beside(Cell corner, Phase phase, std::size_t side) {
    const std::int64_t reach = phase == 0 ? -block_side : block_side;
    return corner + Offset{side % 2 == 0 ? 0 : reach, side < 2 ? 0 : reach};
  }

  [[nodiscard]] Block* find_or_void(Cell corner) const;
  [[nodiscard]] TileSet rim_of(Cell corner) const;
  Block& allocate();

  Grid grid_;
  std::uint64_t memory_limit_;
  std::size_t capacity_;
  std::unique_ptr<Block> void_ = std::make_unique<Block>();
  std::unordered_map<Cell, Block*, CellHash> map_;
  std::vector<platform::PageBuffer> slabs_;
  std::span<Word> unused_;  // of the latest slab
  std::vector<Block*> spare_;
};

}  // namespace life::sparse
