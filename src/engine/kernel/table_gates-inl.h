// Any rule at all, by looking it up. As gates, a table of 512 bits can take hundreds; but a byte
// shuffle looks a whole vector of indices up in 16 bytes at once.
//
// So the nine vectors of a cell's square are turned into indices, a byte for each cell, which takes
// eight rounds: one for each bit of a byte. Four neighbours choose among 16 bytes, two more among
// four such shuffles, and the last three a bit of the byte. Every rule costs the same.
#if defined(LIFE_KERNEL_TABLE_GATES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_KERNEL_TABLE_GATES_INL_H
#undef LIFE_KERNEL_TABLE_GATES_INL_H
#else
#define LIFE_KERNEL_TABLE_GATES_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

#include "engine/kernel/kernel_rule.h"
#include "engine/kernel/logic-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

/// One row of each cell's square.
struct Line {
  Bits west;
  Bits middle;
  Bits east;
};

class TableGates {
 public:
  explicit TableGates(const PackedTable& table) : table_(table.bytes.data()) {}

#if HWY_TARGET == HWY_SCALAR
  [[nodiscard]] Bits next(Line above, Line own, Line below) const {
    Word result = 0;
    for (int bit = 0; bit < word_bits; ++bit) {
      Word square = 0;
      for (const Line& line : {above, own, below}) {
        for (const Bits cells : {line.west, line.middle, line.east})
          square = (2 * square) + ((hn::GetLane(cells) >> bit) & 1);
      }
      result |= ((Word{table_[square / 8]} >> (square % 8)) & 1) << bit;
    }
    return hn::Set(tag, result);
  }
#else
  [[nodiscard]] HWY_INLINE Bits next(Line above, Line own, Line below) const {
    std::array<Bits, 4> which_byte{own.east, own.middle, own.west, above.east};
    std::array<Bits, 4> which_bit{below.east, below.middle, below.west, hn::Zero(tag)};
    transpose(which_byte);
    transpose(which_bit);
    Bytes result = hn::Zero(bytes);
    look_up<0>(which_byte, which_bit, above, result);
    return hn::BitCast(tag, result);
  }

 private:
  static constexpr hn::ScalableTag<std::uint8_t> bytes{};
  using Bytes = hn::Vec<hn::ScalableTag<std::uint8_t> >;

  /// Afterwards, each nibble of vector i has bit i of that nibble from each of the four.
  static HWY_INLINE void transpose(std::array<Bits, 4>& planes) {
    swap_bits<1>(planes[0], planes[1], 0x5555'5555'5555'5555);
    swap_bits<1>(planes[2], planes[3], 0x5555'5555'5555'5555);
    swap_bits<2>(planes[0], planes[2], 0x3333'3333'3333'3333);
    swap_bits<2>(planes[1], planes[3], 0x3333'3333'3333'3333);
  }

  template <int distance>
  static HWY_INLINE void swap_bits(Bits& low, Bits& high, Word mask) {
    Bits differ = (hn::ShiftRight<distance>(low) ^ high) & hn::Set(tag, mask);
    high = high ^ differ;
    low = low ^ hn::ShiftLeft<distance>(differ);
  }

  template <int bit>
  static HWY_INLINE Bytes index(const std::array<Bits, 4>& transposed) {
    Bits nibbles = bit < 4 ? transposed[bit % 4] : hn::ShiftRight<4>(transposed[bit % 4]);
    return hn::BitCast(bytes, nibbles) & hn::Set(bytes, 0x0f);
  }

  /// By one bit of each byte of `cells`.
  template <int bit>
  static HWY_INLINE Bytes choose(Bits cells, Bytes if_alive, Bytes if_dead) {
    Bytes on_top = hn::BitCast(bytes, bit == 7 ? cells : hn::ShiftLeft<7 - bit>(cells));
#if HWY_TARGET == HWY_AVX2
    return Bytes{_mm256_blendv_epi8(if_dead.raw, if_alive.raw, on_top.raw)};
#else
    constexpr hn::ScalableTag<std::int8_t> with_sign;
    return hn::IfThenElse(
        hn::RebindMask(bytes, hn::BitCast(with_sign, on_top) < hn::Zero(with_sign)), if_alive,
        if_dead);
#endif
  }

  template <int bit>
  HWY_INLINE void look_up(const std::array<Bits, 4>& which_byte,
                          const std::array<Bits, 4>& which_bit, Line above, Bytes& result) const {
    alignas(16) static constexpr std::array<std::uint8_t, 16> powers{1, 2, 4, 8, 16, 32, 64, 128};
    Bytes place = index<bit>(which_byte);
    Bytes west_dead = choose<bit>(above.middle, quarter(1, place), quarter(0, place));
    Bytes west_alive = choose<bit>(above.middle, quarter(3, place), quarter(2, place));
    Bytes mask = hn::TableLookupBytes(hn::LoadDup128(bytes, powers.data()), index<bit>(which_bit));
    Bytes lives =
        hn::VecFromMask(bytes, (choose<bit>(above.west, west_alive, west_dead) & mask) == mask);
    // An average with all ones or all zeros shifts a bit in from the top.
    result = hn::AverageRound(result, lives);
    if constexpr (bit < 7) look_up<bit + 1>(which_byte, which_bit, above, result);
  }

  [[nodiscard]] HWY_INLINE Bytes quarter(std::size_t part, Bytes place) const {
    return hn::TableLookupBytes(hn::LoadDup128(bytes, table_ + (16 * part)), place);
  }
#endif

 private:  // NOLINT(readability-redundant-access-specifiers): not on the scalar target
  const std::uint8_t* table_;
};

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
