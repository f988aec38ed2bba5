#include "engine/dense/board.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "engine/dense/folding.h"

namespace life::dense {
namespace {

// The first and the last set bit, of which there must be one.
std::pair<std::int64_t, std::int64_t> extent(std::span<const Word> bits) {
  const auto is_set = [](Word word) { return word != 0; };
  const auto first = std::ranges::find_if(bits, is_set);
  const auto last = std::find_if(bits.rbegin(), bits.rend(), is_set);
  return {((first - bits.begin()) * word_bits) + std::countr_zero(*first),
          ((bits.rend() - last) * word_bits) - 1 - std::countl_zero(*last)};
}

template <std::size_t words>
void copy_strided(const Word* from, Word* to, std::size_t end, std::size_t stride) {
  for (std::size_t i = 0; i < end; i += stride) std::memcpy(to + i, from + i, words * sizeof(Word));
}

}  // namespace

Board::Board(const Layout& layout, const Kernel& kernel, Boundary boundary)
    : layout_(layout),
      kernel_(kernel),
      boundary_(boundary),
      seams_(layout, boundary.sides_wrap),
      memory_(layout.blocks() * layout.block_rows() * layout.row_words()),
      rings_(layout.blocks(), std::vector<Word*>(layout.block_rows())) {
  std::size_t next = 0;
  for (auto& ring : rings_) {
    for (Word*& row : ring) row = &memory_.words()[next++ * layout.row_words()];
  }
}

void Board::write_row(std::int64_t y, const BitRow& states) {
  Word* const row = grid_row(y);
  const std::size_t plane_words = layout_.plane_words();
  if (layout_.planes == 1) {
    fold(layout_, states[0], row);
  } else {
    std::vector<Word> alive(states[0].begin(), states[0].end());
    for (std::size_t plane = 0; plane < states.planes(); ++plane) {
      fold(layout_, states[plane], row + ((plane + 1) * plane_words));
      for (std::size_t i = 0; plane > 0 && i < alive.size(); ++i) alive[i] &= ~states[plane][i];
    }
    fold(layout_, alive, row);
  }
  kernel_.make_ghosts(layout_, seams_, row - first_word(layout_.bands.part_at(y)));
}

void Board::read_row(std::int64_t y, BitRow& states) const {
  const std::size_t first_plane = layout_.planes - states.planes();
  for (std::size_t plane = 0; plane < states.planes(); ++plane) {
    unfold(layout_, grid_row(y) + ((first_plane + plane) * layout_.plane_words()), states[plane]);
  }
}

void Board::copy_row(std::int64_t from, std::int64_t to) { copy(grid_row(from), grid_row(to)); }

void Board::clear_row(std::int64_t y) { clear_band(layout_, grid_row(y)); }

bool Board::alive(Cell cell) const {
  const auto [word, bit] = locate(cell);
  return (*word & bit) != 0;
}

void Board::set_alive(Cell cell, bool alive) {
  const auto [word, bit] = locate(cell);
  *word = alive ? *word | bit : *word & ~bit;
}

Survey Board::survey() const {
  const platform::PageBuffer seen_columns(layout_.plane_words());
  Word* const seen = seen_columns.words().data();
  std::uint64_t population = 0;
  std::int64_t top = layout_.size.height;
  std::int64_t bottom = 0;
  for (std::int64_t first = 0; first < layout_.bands.parts(); first += layout_.bands_per_block()) {
    const std::int64_t end = std::min(first + layout_.bands_per_block(), layout_.bands.parts());
    for (std::int64_t row = 0; row < layout_.bands.size(first); ++row) {
      VectorWords own{};
      for (std::int64_t band = first; band < end && row < layout_.bands.size(band); ++band) {
        std::fill_n(&own[first_word(band)], layout_.band_words, all_bits);
      }
      const VectorWords counts = kernel_.tally(layout_, seams_, band_row(first, row), own, seen);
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
  unfold(layout_, seen, occupied);
  const auto [left, right] = extent(occupied);
  return {population, Box{left, top, right - left + 1, bottom - top + 1}};
}

void Board::gather_halos(std::size_t block, std::int64_t generations) {
  const Cut& bands = layout_.bands;
  const std::int64_t first = static_cast<std::int64_t>(block) * layout_.bands_per_block();
  for (std::int64_t band = first; band < std::min(first + layout_.bands_per_block(), bands.parts());
       ++band) {
    for (std::int64_t i = 0; i < generations; ++i) {
      if (band > 0) copy(band_row(band - 1, bands.size(band - 1) - 1 - i), band_row(band, -1 - i));
      if (band + 1 < bands.parts())
        copy(band_row(band + 1, i), band_row(band, bands.size(band) + i));
    }
  }
}

void Board::step(std::size_t block, std::int64_t generations, BirthSurvival rule, int states) {
  std::vector<Word*>& ring = rings_[block];
  const auto unused = static_cast<std::size_t>(layout_.depth - generations);
  Round round{.rows = std::span(ring).subspan(unused, ring.size() - (2 * unused)),
              .generations = generations,
              .dead_rows = {}};
  if (boundary_.dead_above && block == 0) round.dead_rows[0] = {generations - 1, 0};
  if (boundary_.dead_below && block + 1 == rings_.size()) {
    round.dead_rows[1] = {generations + layout_.bands.shortest(),
                          first_word(layout_.bands.parts() - 1)};
  }
  kernel_.step(layout_, seams_, rule, states, round);
  std::rotate(ring.begin(), ring.end() - generations, ring.end());
}

Word* Board::band_row(std::int64_t band, std::int64_t row) const {
  const std::size_t word = static_cast<std::size_t>(band) * layout_.band_words;
  const auto& ring = rings_[word >> std::countr_zero(layout_.vector_words)];
  return ring[static_cast<std::size_t>(layout_.depth + row)] + first_word(band);
}

Word* Board::grid_row(std::int64_t y) const {
  const std::int64_t band = layout_.bands.part_at(y);
  return band_row(band, y - layout_.bands.start(band));
}

std::size_t Board::first_word(std::int64_t band) const {
  return (static_cast<std::size_t>(band) * layout_.band_words) & (layout_.vector_words - 1);
}

void Board::copy(const Word* from, Word* to) const {
  constexpr std::array by_size{copy_strided<1>, copy_strided<2>, copy_strided<4>, copy_strided<8>};
  by_size[static_cast<std::size_t>(std::countr_zero(layout_.band_words))](
      from, to, layout_.row_words(), layout_.vector_words);
}

Board::BitPlace Board::locate(Cell cell) const {
  const std::int64_t lane = layout_.lanes.part_at(cell.x);
  const auto slot = static_cast<std::size_t>(cell.x - layout_.lanes.start(lane) + 1);
  return {grid_row(cell.y) + (slot * layout_.vector_words) + (lane / word_bits),
          Word{1} << (lane % word_bits)};
}

}  // namespace life::dense
