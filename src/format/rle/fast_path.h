// The fast path through two-state RLE. In a random pattern the next symbol is unpredictable, so a
// reader that branches on it spends its time on branch mispredictions. Here every symbol goes
// through the same arithmetic, and the cells collect in one word.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/bits.h"
#include "base/text.h"

namespace life::rle {

/// Consecutive complete items, such as "2ob3o", that are together under 64 cells wide.
struct ItemBatch {
  std::size_t characters = 0;  ///< The length of their text.
  unsigned width = 0;          ///< The number of cells that they cover.
  Word live = 0;  ///< A bit for each of those cells, from bit 0, which is set if it is alive.
  bool operator==(const ItemBatch&) const = default;
};

/// The factors that stand in for branches on a symbol. All are 0 unless it is a digit, 'b' or 'o'.
struct SymbolFactors {
  std::uint8_t base = 0;   ///< What the count is multiplied by: 10 for a digit, and 0 to reset it.
  std::uint8_t digit = 0;  ///< What is then added to the count.
  std::uint8_t is_cell = 0;
  std::uint8_t is_live = 0;
};

/// The factors of each byte.
inline constexpr std::array<SymbolFactors, 256> symbol_factors = [] {
  std::array<SymbolFactors, 256> table{};
  for (std::uint8_t digit = 0; digit < 10; ++digit) table.at('0' + digit) = {10, digit};
  table['b'] = {.is_cell = 1};
  table['o'] = {.is_cell = 1, .is_live = 1};
  return table;
}();

/// Returns the longest batch that a text starts with. It stops before anything unusual or wrong,
/// which is left to the general reader.
constexpr ItemBatch first_batch(std::string_view text) {
  ItemBatch batch;
  unsigned count = 0;
  for (const char symbol : text) {
    const SymbolFactors& factors = symbol_factors[static_cast<unsigned char>(symbol)];
    const unsigned length = (count + static_cast<unsigned>(count == 0)) * factors.is_cell;
    count = (count * factors.base) + factors.digit;
    /// This is 0 for a leading zero or an unusual symbol.
    const unsigned pending = length + count;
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
