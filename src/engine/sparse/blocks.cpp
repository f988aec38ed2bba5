#include "engine/sparse/blocks.h"

#include <algorithm>
#include <new>

#include "life/error.h"
#include "system/poison.h"

namespace life::sparse {
namespace {

// Room is kept for the Pattern that a full field is saved from. A block has the area of 9/4 leaves.
constexpr std::size_t snapshot_bytes_each(std::size_t planes) {
  return quadtree::bytes_per_leaf(planes) * 9 / 4;
}

}  // namespace

Blocks::Blocks(const Grid& grid, std::size_t planes, const Resources& resources)
    : grid_(grid),
      memory_limit_(resources.memory),
      empty_block_(planes),
      capacity_(resources.working_memory() / (bytes_each() + snapshot_bytes_each(planes))) {}

Block* Blocks::find_or_empty(Cell corner) const {
  const auto found = map_.find(corner);
  return found == map_.end() ? empty_block_.data() : found->second;
}

Block& Blocks::at(Cell corner) {
  if (const auto found = map_.find(corner); found != map_.end()) return *found->second;
  constexpr std::int64_t reach = max_coordinate - (2 * block_side);
  if (std::max(std::abs(corner.x), std::abs(corner.y)) > reach) {
    throw ResourceError("the pattern has reached the end of 64-bit coordinates");
  }
  if (size() >= capacity_) throw MemoryLimitError("the pattern", memory_limit_);

  Block& block = allocate();
  map_.emplace(corner, &block);
  block.corner = corner;
  block.rim = rim_of(corner);
  for (const Phase phase : {0U, 1U}) {
    block.neighbours[phase][0] = &block;
    for (std::size_t side = 1; side < sides; ++side) {
      Block* const other = find_or_empty(corner_beside(corner, phase, side));
      block.neighbours[phase][side] = other;
      other->neighbours[1 - phase][side] = &block;
    }
  }
  return block;
}

void Blocks::remove(Block& block) {
  for (const Phase phase : {0U, 1U}) {
    for (std::size_t side = 1; side < sides; ++side) {
      block.neighbours[phase][side]->neighbours[1 - phase][side] = empty_block_.data();
    }
  }
  map_.erase(block.corner);
  release(block);
}

void Blocks::clear() {
  for (const auto& [corner, block] : map_) {
    for_each_tile(block->touched,
                  [&in = *block](TileId tile) { in.cells(0, tile) = in.cells(1, tile) = {}; });
    block->touched = 0;
    block->awake = {};
    release(*block);
  }
  map_.clear();
}

TileSet Blocks::rim_of(Cell corner) const {
  if (grid_.is_plane()) return 0;
  const Box box = grid_.box();
  TileSet rim = 0;
  for_each_tile(all_tiles, [&](TileId tile) {
    for (const Phase phase : {0U, 1U}) {
      if (!box.contains(window_around(tile_box(corner, phase, tile)))) rim |= tile.as_set();
    }
  });
  return rim;
}

Block& Blocks::allocate() {
  const std::size_t block_words = empty_block_.size() * sizeof(Block) / sizeof(Word);
  if (!spare_.empty()) {
    Block& block = *spare_.back();
    spare_.pop_back();
    unpoison(bytes_of(&block));
    numbered_[block.number] = &block;
    return block;
  }
  if (unused_.size() < block_words) {
    // A small pattern stays off huge pages, which take long to clear.
    const std::size_t bytes = chunks_.size() < 4 ? std::size_t{192} << 10 : std::size_t{8} << 20;
    unused_ = chunks_.emplace_back(bytes / sizeof(Word)).words();
    poison(std::as_bytes(unused_));
  }
  unpoison(std::as_bytes(unused_.first(block_words)));
  Block& block = *new (unused_.data()) Block[empty_block_.size()];
  unused_ = unused_.subspan(block_words);
  block.number = numbered_.size();
  numbered_.push_back(&block);
  spare_.reserve(numbered_.capacity());  // Freeing a block then cannot fail.
  return block;
}

void Blocks::release(Block& block) {
  numbered_[block.number] = nullptr;
  spare_.push_back(&block);
  poison(bytes_of(&block));
}

}  // namespace life::sparse
