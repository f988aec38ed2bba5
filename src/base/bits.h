// Bit manipulation and integer arithmetic for packed rows of cells. In a row, bit 0 of word 0 is
// the westernmost cell.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace life {

/// The unit in which cells are packed, one to a bit.
using Word = std::uint64_t;
inline constexpr int word_bits = 64;
inline constexpr Word all_bits = ~Word{0};

/// A square of 64 x 64 bits, one word to a row.
using Tile = std::array<Word, word_bits>;

/// Divides and rounds up. The amount must not be negative.
template <class Integer>
constexpr Integer divide_up(Integer amount, Integer unit) {
  return (amount + unit - 1) / unit;
}

/// Returns the remainder from 0 to `modulus - 1`, even for a negative value.
constexpr std::int64_t floor_mod(std::int64_t value, std::int64_t modulus) {
  const std::int64_t remainder = value % modulus;
  return remainder < 0 ? remainder + modulus : remainder;
}
/// Divides, and rounds towards minus infinity. The divisor must be positive.
constexpr std::int64_t floor_divide(std::int64_t value, std::int64_t divisor) {
  return (value - floor_mod(value, divisor)) / divisor;
}

/// Converts an amount to size_t, which may have only 32 bits. An amount that does not fit becomes
/// the largest size_t, so that allocating it fails.
constexpr std::size_t clamped_size(std::uint64_t amount) {
  return amount < SIZE_MAX ? static_cast<std::size_t>(amount) : SIZE_MAX;
}

/// Returns the number of words that hold a row of this many cells.
constexpr std::size_t words_for(std::int64_t cells) {
  return clamped_size(static_cast<std::uint64_t>(divide_up<std::int64_t>(cells, word_bits)));
}

/// Returns the number of bits, and so of bit planes, needed to tell this many states apart.
constexpr std::size_t state_bits(int states) {
  return static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(states - 1)));
}

/// Returns a mask of the lowest `count` bits. It is empty for a count up to 0, and full from 64.
constexpr Word low_bits(std::int64_t count) {
  if (count <= 0) return 0;
  return count >= word_bits ? all_bits : (Word{1} << count) - 1;
}

/// Returns a mask of the low half of each field of `2 * half` bits.
constexpr Word low_halves(int half) { return all_bits / ((Word{1} << half) + 1); }
static_assert(low_halves(8) == 0x00ff'00ff'00ff'00ff);

/// Returns the 64 bits that start `shift` (0 to 63) bits into `low` and continue into `high`. This
/// is also known as a funnel shift.
constexpr Word straddle(Word low, Word high, int shift) {
  return (low >> shift) | ((high << 1) << (word_bits - 1 - shift));
}
static_assert(straddle(0xf0, 0x1, 4) == 0x1000'0000'0000'000f && straddle(5, all_bits, 0) == 5);

/// Returns the 64 bits of `row` from bit `first` on. Bits outside the row are read as 0.
constexpr Word bits_at(std::span<const Word> row, std::int64_t first) {
  const auto index = static_cast<std::size_t>(first >> 6);
  const auto shift = static_cast<int>(first & 63);
  if (first >= 0 && index + 1 < row.size()) [[likely]] {
    return straddle(row[index], row[index + 1], shift);
  }
  return straddle(index < row.size() ? row[index] : 0, index + 1 < row.size() ? row[index + 1] : 0,
                  shift);
}

/// ORs `bits` into `row` from bit `first` on. Bits that fall outside the row are dropped.
constexpr void set_bits_at(std::span<Word> row, std::int64_t first, Word bits) {
  const auto index = static_cast<std::size_t>(first >> 6);
  const auto shift = static_cast<int>(first & 63);
  if (index < row.size()) row[index] |= bits << shift;
  if (index + 1 < row.size()) row[index + 1] |= (bits >> 1) >> (word_bits - 1 - shift);
}

/// In each square of side `2 * half` that starts within the first `rows` rows, exchanges the two
/// quarters off the diagonal. Doing so for every size, in any order, transposes the tile.
template <std::size_t half>
constexpr void swap_quarters(Tile& tile, std::size_t rows) {
  constexpr Word west_halves = low_halves(static_cast<int>(half));
  for (std::size_t top = 0; top < rows; top += 2 * half) {
    for (std::size_t row = top; row < top + half; ++row) {
      const Word difference = ((tile[row] >> half) ^ tile[row + half]) & west_halves;
      tile[row] ^= difference << half;
      tile[row + half] ^= difference;
    }
  }
}

/// Transposes the first `count` columns into the first `count` rows. The other rows are left
/// undefined.
template <std::size_t half = word_bits / 2>
constexpr void columns_to_rows(Tile& tile, std::size_t count) {
  swap_quarters<half>(tile, count);
  if constexpr (half > 1) columns_to_rows<half / 2>(tile, count);
}

/// Transposes the first `count` rows into the first `count` columns. The other rows must be zero.
template <std::size_t half = word_bits / 2>
constexpr void rows_to_columns(Tile& tile, std::size_t count) {
  if constexpr (half > 1) rows_to_columns<half / 2>(tile, count);
  swap_quarters<half>(tile, count);
}

/// Returns the number of set bits. Unlike std::popcount, this needs no instruction that old
/// processors lack, and the compiler can vectorise it.
template <std::size_t words>
constexpr std::uint64_t count_bits(const std::array<Word, words>& tile) {
  static_assert(words <= word_bits);
  Word in_quarters = 0;  // This holds four counts of 16 bits each.
  for (Word bits : tile) {
    bits -= (bits >> 1) & 0x5555'5555'5555'5555;
    bits = (bits & 0x3333'3333'3333'3333) + ((bits >> 2) & 0x3333'3333'3333'3333);
    bits = (bits + (bits >> 4)) & 0x0f0f'0f0f'0f0f'0f0f;
    in_quarters += (bits + (bits >> 8)) & 0x00ff'00ff'00ff'00ff;
  }
  return (in_quarters * 0x0001'0001'0001'0001) >> 48;
}
static_assert(count_bits(Tile{all_bits, 0b1011}) == 67);

/// Returns a one-to-one hash in which every input bit affects every output bit. It is the finaliser
/// of SplitMix64.
constexpr Word scramble(Word x) {
  x = (x ^ (x >> 30)) * 0xbf58'476d'1ce4'e5b9;
  x = (x ^ (x >> 27)) * 0x94d0'49bb'1331'11eb;
  return x ^ (x >> 31);
}

/// Returns a running hash with one more value combined into it.
constexpr Word mix_in(Word hash, Word value) {
  constexpr Word golden_ratio = 0x9e37'79b9'7f4a'7c15;
  return scramble(hash + ((value + 1) * golden_ratio));
}

}  // namespace life
