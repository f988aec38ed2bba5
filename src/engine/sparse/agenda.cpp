#include "engine/sparse/agenda.h"

#include <algorithm>
#include <utility>

namespace life::sparse {
namespace {

/// Splits `Job::wakes` into the tiles of the job's own block and those of its three neighbours.
std::array<TileSet, sides> tiles_woken(Word wakes, Phase phase) {
  constexpr Word first_column = 0x0101'0101;
  constexpr Word first_row = 0x0f;
  const auto part = [&](int from, Word mask, int to = 0) {
    return static_cast<TileSet>(((wakes >> from) & mask) << to);
  };
  if (phase == 1)
    return {part(0, all_tiles), part(4, first_column), part(32, first_row), part(36, 1)};
  return {part(9, all_tiles), part(8, first_column, 3), part(1, first_row, 24), part(0, 1, 27)};
}

}  // namespace

Agenda::Agenda(Field& field) : field_(field) {
  std::vector<std::pair<Block*, TileSet>> loaded;
  for (const auto& [corner, block] : field.blocks()) loaded.emplace_back(block, 0);
  // Neighbours are then stepped one after the other, and by the same thread.
  std::ranges::sort(loaded, {}, [](const auto& entry) { return entry.first->corner; });
  for (auto& [block, tiles] : loaded) {
    for_each_tile(all_tiles, [&, &in = *block, &occupied = tiles](TileId tile) {
      if (!field.is_empty(in, 0, tile)) occupied |= tile.as_set();
    });
    disturb(*block, tiles);
  }
}

void Agenda::disturb(Block& block, TileSet tiles) {
  for_each_tile(tiles, [&](TileId tile) { wake_around(tile_box(block.corner, phase_, tile)); });
  // These cells did not come from their windows, so they are stale whatever the next step does.
  wake(block, tiles);
  jobs_[block.job].wakes |= Word{tiles} << (phase_ == 0 ? 0 : 9);
}

void Agenda::clear() {
  jobs_.clear();
  finished_.clear();
  phase_ = 0;
  free_blocks_at_ = 0;
}

void Agenda::finish_step() {
  phase_ = 1 - phase_;
  std::swap(jobs_, finished_);
}

void Agenda::plan() {
  for (const Job& job : finished_) wake_after(job);
  finished_.clear();
  if (field_.blocks().size() > free_blocks_at_) free_vacant_blocks();
}

inline void Agenda::wake(Block& block, TileSet tiles) {
  block.touched |= tiles;
  if (has_job(block)) {
    jobs_[block.job].tiles |= tiles;
  } else {
    block.job = jobs_.size();
    jobs_.push_back({&block, tiles});
  }
}

inline void Agenda::wake_after(const Job& job) {
  const std::array<TileSet, sides> woken = tiles_woken(job.wakes, phase_);
  if (woken[0] != 0) wake(*job.block, woken[0]);
  for (std::size_t side = 1; side < sides; ++side) {
    if (woken[side] != 0) wake(field_.blocks().neighbour(*job.block, phase_, side), woken[side]);
  }
  for_each_tile(job.changed_rim,
                [&](TileId tile) { wake_around(tile_box(job.block->corner, phase_, tile)); });
}

// Seeing is mutual: the tiles that can see this one are those that its own window overlaps.
void Agenda::wake_around(Box tile) {
  field_.for_each_piece(tile, [&](Box piece, Offset /*moved*/) {
    for_each_tile_in(piece, 1 - phase_, [&](Cell corner, TileId other) {
      wake(field_.blocks().at(corner), other.as_set());
    });
  });
}

void Agenda::free_vacant_blocks() {
  Blocks& blocks = field_.blocks();
  std::vector<Block*> idle;
  for (const auto& [corner, block] : blocks) {
    if (has_job(*block)) continue;
    TileSet& touched = block->touched;
    while (touched != 0 && field_.is_vacant(*block, TileId::first_of(touched)))
      touched &= touched - 1;
    if (touched == 0) idle.push_back(block);
  }
  for (Block* const block : idle) blocks.remove(*block);

  // The next search comes late enough to cost nothing, but sooner as the memory runs out.
  const std::size_t kept = blocks.size();
  free_blocks_at_ =
      kept + std::min((kept / 2) + 16, ((blocks.capacity() - kept) / 2) + (kept / 64));
}

}  // namespace life::sparse
