#include "engine/dense/folded_board.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace life::dense {
namespace {

// Returns the places of the first and the last set bit. At least one must be set.
std::pair<std::int64_t, std::int64_t> extent(std::span<const Word> bits) {
  std::size_t first = 0;
  std::size_t last = bits.size() - 1;
  while (bits[first] == 0) ++first;
  while (bits[last] == 0) --last;
  return {(static_cast<std::int64_t>(first) * word_bits) + std::countr_zero(bits[first]),
          (static_cast<std::int64_t>(last + 1) * word_bits) - 1 - std::countl_zero(bits[last])};
}

}  // namespace

FoldedBoard::FoldedBoard(const Layout& layout, const Kernel& kernel, Boundary boundary)
    : layout_(layout),
      kernel_(kernel),
      boundary_(boundary),
      ghost_masks_(layout, boundary.sides == Beyond::opposite_edge),
      memory_(layout.blocks() * layout.block_rows() * layout.row_words()),
      blocks_(layout.blocks()) {
  std::size_t next_row = 0;
  std::int64_t next_band = 0;
  for (BandBlock& block : blocks_) {
    block.first_band = next_band;
    next_band += layout.bands_per_block();
    block.last_band = std::min(next_band, layout.bands.parts()) - 1;
    block.rows.resize(layout.block_rows());
    for (Word*& row : block.rows) row = &memory_.words()[next_row++ * layout.row_words()];
    for (auto& set : block.borders)
      set.resize(2 * static_cast<std::size_t>(layout.depth) * layout.strand_words());
  }
}

void FoldedBoard::write_row(std::int64_t y, const BitRow& states) {
  Word* const row = grid_row(y);
  const std::size_t plane_words = layout_.plane_words();
  if (layout_.planes == 1) {
    kernel_.fold(layout_, states[0], row);
  } else {
    std::vector<Word> alive(states[0].begin(), states[0].end());
    for (std::size_t plane = 0; plane < states.planes(); ++plane) {
      kernel_.fold(layout_, states[plane], row + ((plane + 1) * plane_words));
      for (std::size_t i = 0; plane > 0 && i < alive.size(); ++i) alive[i] &= ~states[plane][i];
    }
    kernel_.fold(layout_, alive, row);
  }
  kernel_.make_ghosts(layout_, ghost_masks_, row - layout_.first_word(layout_.bands.part_at(y)));
  borders_are_stale_ |= y >= 0 && y < layout_.size.height;
}

void FoldedBoard::read_row(std::int64_t y, BitRow& states) const {
  const std::size_t first_plane = layout_.planes - layout_.state_planes();
  for (std::size_t plane = 0; plane < states.planes(); ++plane) {
    kernel_.unfold(layout_, grid_row(y) + ((first_plane + plane) * layout_.plane_words()),
                   states[plane]);
  }
}

bool FoldedBoard::alive(Cell cell) const {
  const auto [word, bit] = locate(cell);
  return (*word & bit) != 0;
}

void FoldedBoard::write_side(Cell cell, bool alive) {
  const auto [word, bit] = locate(cell);
  *word = alive ? *word | bit : *word & ~bit;
  borders_are_stale_ = true;
}

Survey FoldedBoard::survey() const {
  const platform::PageBuffer seen_columns(layout_.plane_words());
  Word* const seen = seen_columns.words().data();
  std::uint64_t population = 0;
  std::int64_t top = layout_.size.height;
  std::int64_t bottom = 0;
  for (const BandBlock& block : blocks_) {
    const std::int64_t first = block.first_band;
    for (std::int64_t row = 0; row < layout_.bands.size(first); ++row) {
      VectorWords own{};
      for (std::int64_t band = first; band <= block.last_band && row < layout_.bands.size(band);
           ++band) {
        std::fill_n(&own[layout_.first_word(band)], layout_.band_words, all_bits);
      }
      const VectorWords counts =
          kernel_.tally(layout_, ghost_masks_, band_row(block, first, row).first, own, seen);
      for (std::size_t word = 0; word < layout_.vector_words; ++word) {
        if (counts[word] == 0) continue;
        const auto band = first + static_cast<std::int64_t>(word / layout_.band_words);
        population += counts[word];
        top = std::min(top, layout_.bands.start(band) + row);
        bottom = std::max(bottom, layout_.bands.start(band) + row);
      }
    }
  }
  if (population == 0) return {};

  for (std::size_t word = 0; word < layout_.plane_words(); ++word) {
    seen[word - (word % layout_.vector_words) + (word % layout_.band_words)] |= seen[word];
  }
  std::vector<Word> occupied(words_for(layout_.size.width));
  kernel_.unfold(layout_, seen, occupied);
  const auto [left, right] = extent(occupied);
  return {population, Box{left, top, right - left + 1, bottom - top + 1}};
}

Word* FoldedBoard::grid_row(std::int64_t y) const {
  const std::int64_t band = layout_.bands.part_at(y);
  const BandBlock& block = blocks_[static_cast<std::size_t>(band / layout_.bands_per_block())];
  return band_row(block, band, y - layout_.bands.start(band)).first;
}

FoldedBoard::BitPlace FoldedBoard::locate(Cell cell) const {
  const std::int64_t lane = layout_.lanes.part_at(cell.x);
  const auto slot = static_cast<std::size_t>(cell.x - layout_.lanes.start(lane) + 1);
  return {grid_row(cell.y) + (slot * layout_.vector_words) + (lane / word_bits),
          Word{1} << (lane % word_bits)};
}

}  // namespace life::dense
