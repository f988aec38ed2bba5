// Runs one round of a FoldedBoard. Each block fills its bands' halos, steps, and publishes its
// borders for the next round.
#include <algorithm>
#include <cstring>
#include <functional>
#include <utility>

#include "engine/dense/folded_board.h"

namespace life::dense {

void FoldedBoard::advance(std::int64_t generations, const KernelRule& rule, Workers& workers,
                          const std::function<void()>& ends_are_stepped) {
  refresh_borders();
  const std::size_t before = std::exchange(current_borders_, 1 - current_borders_);
  const auto run_block = [&](std::size_t index) {
    gather_halos(index, before, generations);
    step(blocks_[index], generations, rule);
    publish_borders(blocks_[index], current_borders_);
  };
  const std::size_t blocks = blocks_.size();
  if (!ends_are_stepped) {
    workers.for_each(blocks, std::cref(run_block));
    return;
  }
  const std::size_t early = layout_.early_blocks();
  workers.for_each(early, [&](std::size_t task) { run_block((task + blocks - 1) % blocks); });
  ends_are_stepped();
  if (early < blocks)
    workers.for_each(blocks - early, [&](std::size_t task) { run_block(task + early - 1); });
}

void FoldedBoard::refresh_borders() {
  if (!borders_are_stale_) return;
  borders_are_stale_ = false;
  for (BandBlock& block : blocks_) publish_borders(block, current_borders_);
}

std::span<const Word> FoldedBoard::outer_rows(End end) const {
  const std::span both(
      (end == End::top ? blocks_.front() : blocks_.back()).borders.at(current_borders_));
  return end == End::top ? both.first(both.size() / 2) : both.last(both.size() / 2);
}

void FoldedBoard::supply(End end, std::span<const Word> outer_rows, std::int64_t generations) {
  const BandBlock& block = end == End::top ? blocks_.front() : blocks_.back();
  for (std::int64_t i = 0; i < generations; ++i) {
    copy(&outer_rows[static_cast<std::size_t>(i) * layout_.strand_words()], layout_.band_words,
         end == End::top
             ? band_row(block, block.first_band, -1 - i)
             : band_row(block, block.last_band, layout_.bands.size(block.last_band) + i));
  }
}

void FoldedBoard::publish_borders(BandBlock& block, std::size_t set) {
  const std::int64_t last_row = layout_.bands.size(block.last_band) - 1;
  for (std::int64_t i = 0; i < layout_.depth; ++i) {
    copy(band_row(block, block.first_band, i), border_row(block, set, End::top, i));
    copy(band_row(block, block.last_band, last_row - i), border_row(block, set, End::bottom, i));
  }
}

void FoldedBoard::gather_halos(std::size_t index, std::size_t set, std::int64_t generations) {
  const BandBlock& block = blocks_[index];
  const bool is_first = index == 0;
  const bool is_last = index + 1 == blocks_.size();
  BandBlock& previous = is_first ? blocks_.back() : blocks_[index - 1];
  BandBlock& next = is_last ? blocks_.front() : blocks_[index + 1];
  const std::int64_t end_row = layout_.bands.size(block.last_band);

  for (std::int64_t i = 0; i < generations; ++i) {
    if (!is_first || boundary_.above == Beyond::opposite_edge) {
      copy(border_row(previous, set, End::bottom, i), band_row(block, block.first_band, -1 - i));
    }
    if (!is_last || boundary_.below == Beyond::opposite_edge) {
      copy(border_row(next, set, End::top, i), band_row(block, block.last_band, end_row + i));
    }
    for (std::int64_t band = block.first_band; band < block.last_band; ++band) {
      const std::int64_t rows = layout_.bands.size(band);
      copy(band_row(block, band, rows - 1 - i), band_row(block, band + 1, -1 - i));
      copy(band_row(block, band + 1, i), band_row(block, band, rows + i));
    }
  }
}

void FoldedBoard::step(BandBlock& block, std::int64_t generations, const KernelRule& rule) {
  // One dead row, cleared again in every generation, keeps out whatever lies beyond it.
  const auto kill = [&](std::int64_t band, std::int64_t row) {
    clear_band(layout_, band_row(block, band, row).first);
    return DeadRow{generations + row, layout_.first_word(band)};
  };
  std::vector<Word*>& rows = block.rows;
  const auto unused = static_cast<std::size_t>(layout_.depth - generations);
  Round round{.rows = std::span(rows).subspan(unused, rows.size() - (2 * unused)),
              .generations = generations,
              .dead_rows = {}};
  if (&block == &blocks_.front() && boundary_.above == Beyond::dead_cells) {
    round.dead_rows[0] = kill(block.first_band, -1);
  }
  if (&block == &blocks_.back() && boundary_.below == Beyond::dead_cells) {
    round.dead_rows[1] = kill(block.last_band, layout_.bands.size(block.last_band));
  }
  kernel_.step(layout_, ghost_masks_, rule, round);
  std::ranges::rotate(rows, rows.end() - static_cast<std::ptrdiff_t>(generations));
}

FoldedBoard::Strand FoldedBoard::border_row(BandBlock& block, std::size_t set, End end,
                                            std::int64_t row) const {
  const auto index = static_cast<std::size_t>(row + (end == End::top ? 0 : layout_.depth));
  return {&block.borders.at(set)[index * layout_.strand_words()], layout_.band_words};
}

void FoldedBoard::copy(const Word* from, std::size_t stride, Strand to) const {
  const std::size_t slots = layout_.planes * (layout_.columns() + 2);
  // With the size a constant, each slot is a move or two rather than a call.
  const auto copy_slots = [&]<std::size_t words>() {
#pragma GCC unroll 4
    for (std::size_t slot = 0; slot < slots; ++slot) {
      std::memcpy(to.first + (slot * to.stride), from + (slot * stride), words * sizeof(Word));
    }
  };
  switch (layout_.band_words) {
    case 1: copy_slots.operator()<1>(); break;
    case 2: copy_slots.operator()<2>(); break;
    case 4: copy_slots.operator()<4>(); break;
    default: copy_slots.operator()<8>(); break;
  }
}

}  // namespace life::dense
