// Fast conversion between a Pattern and a rectangle of cells that take one byte each.
#pragma once

#include <bit>
#include <cstddef>
#include <span>

#include "base/bits.h"
#include "life/pattern.h"

namespace life {

static_assert(std::endian::native == std::endian::little, "a word's first byte is its lowest");
inline constexpr Word lowest_bit_of_each_byte = 0x0101'0101'0101'0101;

/// Packs the lowest bit of each of eight bytes into one byte, with one multiplication.
constexpr Word bits_from_bytes(Word bytes) {
  return ((bytes & lowest_bit_of_each_byte) * 0x0102'0408'1020'4080) >> 56;
}
/// Spreads the lowest eight bits over eight bytes, which is the reverse of `bits_from_bytes`.
constexpr Word bytes_from_bits(Word bits) {
  const Word one_in_each = ((bits & 0xff) * lowest_bit_of_each_byte) & 0x8040'2010'0804'0201;
  return ((one_in_each + (0x7f * lowest_bit_of_each_byte)) >> 7) & lowest_bit_of_each_byte;
}
static_assert(bits_from_bytes(bytes_from_bits(0xb5)) == 0xb5 &&
              bytes_from_bits(0b101) == 0x01'00'01);

/// Returns the pattern whose cells in `box` have these states, which are given row by row.
Pattern pattern_of(std::span<const State> states, Box box);
/// Writes the states of the cells in `box`, row by row, into an array that is all zeros.
void fill_array(const Pattern& pattern, Box box, std::span<State> states);

}  // namespace life
