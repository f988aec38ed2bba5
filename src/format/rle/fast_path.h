// The fast way through two-state RLE. In a soup the next symbol is as good as random, so a reader
// that branches on it spends its time on wrong guesses. Here every symbol goes through the same
// arithmetic, and the cells gather in one word.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/bits.h"
#include "base/text.h"

namespace life::rle {

/// Whole items such as "2ob3o" that are together under 64 cells wide.
struct ItemBatch {
  std::size_t characters = 0;
  unsigned width = 0;
  Word live = 0;
  bool operator==(const ItemBatch&) const = default;
};

/// What a symbol does, as factors. One that is not a digit, 'b' or 'o' has none.
struct SymbolFactors {
  std::uint8_t base = 0;
  std::uint8_t digit = 0;
  std::uint8_t is_cell = 0;
  std::uint8_t is_live = 0;
};

inline constexpr std::array<SymbolFactors, 256> symbol_factors = [] {
  std::array<SymbolFactors, 256> table{};
  for (std::uint8_t digit = 0; digit < 10; ++digit) table.at('0' + digit) = {10, digit};
  table['b'] = {.is_cell = 1};
  table['o'] = {.is_cell = 1, .is_live = 1};
  return table;
}();

/// The longest stretch that the text starts with. It stops short of all that is unusual or wrong.
constexpr ItemBatch first_batch(std::string_view text) {
  ItemBatch batch;
  unsigned count = 0;
  for (const char symbol : text) {
    const SymbolFactors& factors = symbol_factors[static_cast<unsigned char>(symbol)];
    const unsigned length = (count + static_cast<unsigned>(count == 0)) * factors.is_cell;
    count = (count * factors.base) + factors.digit;
    const unsigned pending = length + count;  // 0 for a leading zero, and for any other symbol
    if (pending == 0 || batch.width + pending >= word_bits) break;
    batch.live |= ((Word{factors.is_live} << length) - factors.is_live) << batch.width;
    batch.width += length;
    ++batch.characters;
  }
  while (batch.characters > 0 && is_digit(text[batch.characters - 1])) --batch.characters;
  return batch;
}
static_assert(first_batch("2ob3o12$o") == ItemBatch{5, 6, 0b111011});
static_assert(first_batch("o0o") == ItemBatch{1, 1, 1} && first_batch("64o") == ItemBatch{});

}  // namespace life::rle
