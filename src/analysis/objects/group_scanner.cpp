#include "analysis/objects/group_scanner.h"

#include <algorithm>
#include <array>
#include <bit>

namespace life::objects {
namespace {

static_assert(interaction_range == 2, "the rows and columns within range are spelt out below");

/// Returns the places that are within range of some cells of a row.
constexpr Word within_range(Word cells) {
  cells |= (cells << 1) | (cells >> 1);
  return cells | (cells << 1) | (cells >> 1);
}

}  // namespace

Cells PackedGroup::cells() const {
  Cells list;
  for (Cell west = first + Offset{-first_bit, 0}; Word row : rows) {
    for (; row != 0; row &= row - 1) list.push_back(west + Offset{std::countr_zero(row), 0});
    ++west.y;
  }
  return list;
}

void GroupScanner::reset(Box box) {
  corner_ = {box.x - word_bits, box.y};
  row_words_ = 1 + words_for(box.width);
  words_.assign((row_words_ * clamped_size(static_cast<Word>(box.height + interaction_range))) + 1,
                0);
  next_word_ = 0;
}

void GroupScanner::add(Cell corner, std::span<const Word> rows) {
  const auto row_bits = static_cast<std::int64_t>(row_words_) * word_bits;
  std::int64_t first = ((corner.y - corner_.y) * row_bits) + (corner.x - corner_.x);
  for (const Word row : rows) {
    set_bits_at(words_, first, row);
    first += row_bits;
  }
}

const PackedGroup* GroupScanner::next() {
  while (!is_finished() && words_[next_word_] == 0) ++next_word_;
  if (is_finished()) return nullptr;
  const int bit = std::countr_zero(words_[next_word_]);
  group_.first =
      corner_ + Offset{(static_cast<std::int64_t>(next_word_ % row_words_) * word_bits) + bit,
                       static_cast<std::int64_t>(next_word_ / row_words_)};
  return fill_group((next_word_ * word_bits) + static_cast<std::size_t>(bit)) ? &group_ : nullptr;
}

// Each sweep goes down the rows, and adds the cells that are in range of those already found.
bool GroupScanner::fill_group(std::size_t first_bit) {
  constexpr std::size_t range = interaction_range;
  constexpr std::size_t max_height = word_bits;
  constexpr Word sides = within_range(1 | (Word{1} << (word_bits - 1)));
  const std::size_t west = first_bit - PackedGroup::first_bit;
  const auto shift = static_cast<int>(west % word_bits);
  const auto word_in_row = [&](std::size_t y) {
    return &words_[(west / word_bits) + (y * row_words_)];
  };

  std::array<Word, max_height + (3 * range) + 1> padded{};
  Word* const rows = &padded[range];
  rows[0] = Word{1} << PackedGroup::first_bit;
  std::size_t height = 1;
  Word columns = 0;
  for (Word added = 1; added != 0;) {
    added = 0;
    for (std::size_t y = 0; y < std::min(height, max_height) + range; ++y) {
      const Word cells = straddle(word_in_row(y)[0], word_in_row(y)[1], shift);
      const Word* const near = rows + y - range;
      const Word row = cells & within_range(near[0] | near[1] | near[2] | near[3] | near[4]);
      added |= row ^ rows[y];
      columns |= rows[y] = row;
      height = std::max(height, row != 0 ? y + 1 : 0);
    }
  }
  if (height > max_height || (columns & sides) != 0) return false;

  group_.rows.assign(rows, rows + height);
  for (std::size_t y = 0; y < height; ++y) {
    word_in_row(y)[0] ^= rows[y] << shift;
    word_in_row(y)[1] ^= (rows[y] >> 1) >> (word_bits - 1 - shift);
  }
  return true;
}

}  // namespace life::objects
