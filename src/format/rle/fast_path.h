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
struct Stretch {
  std::size_t characters = 0;
  unsigned width = 0;
  Word live = 0;
  bool operator==(const Stretch&) const = default;
};

/// What a symbol does, as factors. One that is not a digit, 'b' or 'o' has none.
struct Effect {
  std::uint8_t base = 0;
  std::uint8_t digit = 0;
  std::uint8_t is_cell = 0;
  std::uint8_t is_live = 0;
};

inline constexpr std::array<Effect, 256> effects = [] {
  std::array<Effect, 256> table{};
  for (std::uint8_t digit = 0; digit < 10; ++digit) table.at('0' + digit) = {10, digit};
  table['b'] = {.is_cell = 1};
  table['o'] = {.is_cell = 1, .is_live = 1};
  return table;
}();

/// The longest stretch that the text starts with. It stops short of all that is unusual or wrong.
constexpr Stretch first_stretch(std::string_view text) {
  Stretch stretch;
  unsigned count = 0;
  for (const char symbol : text) {
    const Effect& effect = effects[static_cast<unsigned char>(symbol)];
    const unsigned length = (count + static_cast<unsigned>(count == 0)) * effect.is_cell;
    count = (count * effect.base) + effect.digit;
    const unsigned pending = length + count;  // 0 for a leading zero, and for any other symbol
    if (pending == 0 || stretch.width + pending >= word_bits) break;
    stretch.live |= ((Word{effect.is_live} << length) - effect.is_live) << stretch.width;
    stretch.width += length;
    ++stretch.characters;
  }
  while (stretch.characters > 0 && is_digit(text[stretch.characters - 1])) --stretch.characters;
  return stretch;
}
static_assert(first_stretch("2ob3o12$o") == Stretch{5, 6, 0b111011});
static_assert(first_stretch("o0o") == Stretch{1, 1, 1} && first_stretch("64o") == Stretch{});

}  // namespace life::rle
