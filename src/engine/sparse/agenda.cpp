#include "engine/sparse/agenda.h"

#include <algorithm>
#include <atomic>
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

void make_room(auto& list, std::size_t more) {
  if (list.size() + more > list.capacity()) list.reserve(2 * (list.size() + more));
}

}  // namespace

Agenda::Agenda(Field& field, const Resources& resources) : field_(field), resources_(resources) {
  set_threads(1);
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
  block.touched |= tiles;
  wake(block, tiles);
  // These cells did not come from their windows, so they are stale whatever the next step does.
  if (tiles != 0 && block.awake[phase_] == 0) shares_[0].woken.push_back(&block);
  block.awake[phase_] |= tiles;
}

void Agenda::clear() {
  awake_.clear();
  for (Share& share : shares_) {
    share.woken.clear();
    share.unfinished.clear();
  }
  phase_ = 0;
  free_blocks_at_ = 0;
}

void Agenda::set_threads(std::size_t threads) {
  while (shares_.size() < threads)
    shares_.push_back(
        {WindowMemo(field_.rule(), resources_.simd, resources_.memory / 64 / resources_.threads)});
  has_threads_ = threads > 1;
}

// Blocks are taken a few hundred at a time, so that they are still in the cache for the waking.
void Agenda::step(std::span<Block* const> blocks, std::size_t thread) {
  constexpr std::size_t most_jobs = 256;
  const Phase phase = 1 - phase_;
  Share& share = shares_[thread];
  while (!blocks.empty()) {
    const std::size_t count = std::min(blocks.size(), most_jobs);
    // All memory is found first, so that a step which throws has lost nothing and can be repeated.
    share.memo.prepare();
    share.jobs.clear();
    make_room(share.jobs, count);
    make_room(share.unfinished, count);
    make_room(share.woken, sides * count);
    for (Block* const block : blocks.first(count)) {
      block->touched |= block->awake[phase];
      share.jobs.push_back({block, std::exchange(block->awake[phase], 0)});
    }
    field_.step(phase, share.jobs, share.memo);
    has_threads_ ? wake_after_jobs<true>(share) : wake_after_jobs<false>(share);
    blocks = blocks.subspan(count);
  }
}

// Whichever thread is the first to wake a tile of a block lists that block. One thread alone does
// without branches, because no processor can predict which neighbours wake.
template <bool is_shared>
void Agenda::wake_after_jobs(Share& share) {
  const Phase stepped = 1 - phase_;
  std::size_t listed = share.woken.size();
  share.woken.resize(listed + (sides * share.jobs.size()));
  for (const Job& job : share.jobs) {
    const std::array<TileSet, sides> woken = tiles_woken(job.wakes, stepped);
    TileSet left_over = job.changed_rim;
#pragma GCC unroll 4
    for (std::size_t side = 0; side < sides; ++side) {
      Block* const block = job.block->neighbours[stepped][side];
      const TileSet tiles = woken[side] * (field_.blocks().is_missing(block) ? 0U : 1U);
      left_over |= tiles ^ woken[side];
      if (is_shared && tiles == 0) continue;
      TileSet& awake = block->awake[1 - stepped];
      const TileSet before = is_shared
                                 ? std::atomic_ref(awake).fetch_or(tiles, std::memory_order_relaxed)
                                 : std::exchange(awake, awake | tiles);
      share.woken[listed] = block;
      listed += std::size_t{before == 0} & std::size_t{tiles != 0};
    }
    if (left_over != 0) share.unfinished.push_back(job);
  }
  share.woken.resize(listed);
}

void Agenda::finish_step() {
  phase_ = 1 - phase_;
  is_planned_ = false;
  awake_.clear();
}

void Agenda::plan() {
  if (is_planned_) return;
  for (Share& share : shares_) {
    awake_.insert(awake_.end(), share.woken.begin(), share.woken.end());
    share.woken.clear();
    for (const Job& job : share.unfinished) {
      for (std::size_t side = 0; const TileSet tiles : tiles_woken(job.wakes, phase_)) {
        if (tiles != 0) wake(field_.blocks().neighbour(*job.block, phase_, side), tiles);
        ++side;
      }
      for_each_tile(job.changed_rim,
                    [&](TileId tile) { wake_around(tile_box(job.block->corner, phase_, tile)); });
    }
    share.unfinished.clear();
  }
  if (field_.blocks().size() > free_blocks_at_) free_vacant_blocks();
  is_planned_ = true;
}

void Agenda::wake(Block& block, TileSet tiles) {
  if (tiles != 0 && !is_awake(block)) awake_.push_back(&block);
  block.awake[1 - phase_] |= tiles;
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
    if (is_awake(*block)) continue;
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
