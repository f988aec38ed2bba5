// Computes any 3x3 rule by looking it up. As gates, a table of 512 bits can take hundreds, but a
// byte shuffle looks up a whole vector of indices in 16 bytes at once.
//
// So the bits are transposed into indices, a byte for each cell, which takes eight rounds: one for
// each bit of a byte. A 3x3 square is three lines. The line after and the centre cell choose among
// 16 bytes, the rest of the cell's own line chooses among four such shuffles, and the line before
// chooses a bit of the byte. Each line is transposed only once, and serves again two cells further
// on. Every rule costs the same.
#if defined(LIFE_KERNEL_TABLE_GATES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_KERNEL_TABLE_GATES_INL_H
#undef LIFE_KERNEL_TABLE_GATES_INL_H
#else
#define LIFE_KERNEL_TABLE_GATES_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>
#include <utility>

#include "engine/kernel/kernel_rule.h"
#include "engine/kernel/logic-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

/// Three cells of each cell's 3x3 square: a row from west to east, or a column from north to south.
struct Line {
  Bits first;
  Bits middle;
  Bits last;
};

#if HWY_TARGET == HWY_SCALAR

/// Looks up one cell at a time, where there are no vectors. See the class of this name below.
class TableGates {
 public:
  TableGates(const PackedTable& table, Line before, Line own)
      : table_(table), before_(before), own_(own) {}

  Bits next(Line after) {
    Word result = 0;
    for (int bit = 0; bit < word_bits; ++bit) {
      Word place = 0;
      for (const Bits cells : {own_.first, own_.last, own_.middle, after.first, after.middle,
                               after.last, before_.first, before_.middle, before_.last})
        place = (2 * place) + ((hn::GetLane(cells) >> bit) & 1);
      result |= ((Word{table_.bytes[static_cast<std::size_t>(place / 8)]} >> (place % 8)) & 1)
                << bit;
    }
    before_ = std::exchange(own_, after);
    return hn::Set(tag, result);
  }

 private:
  const PackedTable& table_;
  Line before_;
  Line own_;
};

#else

/// Moves across the cells a line at a time, and looks up their next states.
class TableGates {
 public:
  HWY_INLINE TableGates(const PackedTable& table, Line before, Line own)
      : table_(table), own_(own) {
    remember<0>(transposed(before, hn::Zero(tag)), masks_[0]);
    remember<0>(transposed(own, hn::Zero(tag)), masks_[1]);
  }

  /// Takes the following line, and returns the next state of the middle of the line before it.
  HWY_INLINE Bits next(Line after) {
    Bytes result = hn::Zero(bytes);
    look_up<0>(transposed(after, own_.middle), masks_[turn_], result);
    own_ = after;
    turn_ = 1 - turn_;
    return hn::BitCast(tag, result);
  }

 private:
  static constexpr hn::ScalableTag<std::uint8_t> bytes{};
  using Bytes = hn::Vec<hn::ScalableTag<std::uint8_t> >;
  using Nibbles = std::array<Bits, 4>;
  using Masks = std::array<Bytes, 8>;

  /// Transposes four vectors, so that each nibble of vector i has bit i of that nibble from each.
  static HWY_INLINE Nibbles transposed(Line line, Bits centre) {
    Nibbles planes{line.last, line.middle, line.first, centre};
    swap_bits<1>(planes[0], planes[1], 0x5555'5555'5555'5555);
    swap_bits<1>(planes[2], planes[3], 0x5555'5555'5555'5555);
    swap_bits<2>(planes[0], planes[2], 0x3333'3333'3333'3333);
    swap_bits<2>(planes[1], planes[3], 0x3333'3333'3333'3333);
    return planes;
  }

  template <int distance>
  static HWY_INLINE void swap_bits(Bits& low, Bits& high, Word mask) {
    if constexpr (has_three_input_gates) {
      constexpr unsigned b_where_c = (input::b & input::c) | (input::a & ~input::c);
      Bits lowered = hn::ShiftRight<distance>(low);
      low = gate<b_where_c>(hn::ShiftLeft<distance>(high), low, hn::Set(tag, mask));
      high = gate<b_where_c>(high, lowered, hn::Set(tag, mask));
      return;
    }
    Bits differ = (hn::ShiftRight<distance>(low) ^ high) & hn::Set(tag, mask);
    high = high ^ differ;
    low = low ^ hn::ShiftLeft<distance>(differ);
  }

  template <std::size_t bit>
  static HWY_INLINE Bytes index(const Nibbles& planes) {
    Bits nibbles = bit < 4 ? planes[bit % 4] : hn::ShiftRight<4>(planes[bit % 4]);
    return hn::BitCast(bytes, nibbles) & hn::Set(bytes, 0x0f);
  }

  static HWY_INLINE Bytes mask_for(Bytes place) {
    return look_up_bytes(hn::BitCast(bytes, hn::Set(tag, 0x8040'2010'0804'0201)), place);
  }

  template <std::size_t bit>
  static HWY_INLINE void remember(const Nibbles& planes, Masks& masks) {
    masks[bit] = mask_for(index<bit>(planes));
    if constexpr (bit < 7) remember<bit + 1>(planes, masks);
  }

  /// Chooses each byte from `if_alive` or `if_dead`, by one bit of that byte of `cells`.
  template <std::size_t bit>
  static HWY_INLINE Bytes choose(Bits cells, Bytes if_alive, Bytes if_dead) {
#if HWY_TARGET == HWY_AVX2
    return Bytes{_mm256_blendv_epi8(if_dead.raw, if_alive.raw, hn::ShiftLeft<7 - bit>(cells).raw)};
#else
    return hn::IfThenElse(hn::TestBit(hn::BitCast(bytes, cells), hn::Set(bytes, 1U << bit)),
                          if_alive, if_dead);
#endif
  }

  /// Adds one bit to each byte of the result. The bits must come in turn, from the lowest.
  template <std::size_t bit>
  static HWY_INLINE Bytes with_bit(Bytes result, hn::Mask<hn::ScalableTag<std::uint8_t> > lives) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return Bytes{
        _mm512_mask_add_epi8(result.raw, lives.raw, result.raw, hn::Set(bytes, 1U << bit).raw)};
#else
    // An average with all ones or all zeros shifts a bit in from the top.
    return hn::AverageRound(result, hn::VecFromMask(bytes, lives));
#endif
  }

  template <std::size_t bit>
  HWY_INLINE void look_up(const Nibbles& planes, Masks& masks, Bytes& result) const {
    Bytes place = index<bit>(planes);
    Bytes first_dead = choose<bit>(own_.last, quarter(1, place), quarter(0, place));
    Bytes first_alive = choose<bit>(own_.last, quarter(3, place), quarter(2, place));
    Bytes outcomes = choose<bit>(own_.first, first_alive, first_dead);
    result = with_bit<bit>(result, hn::TestBit(outcomes, masks[bit]));
    masks[bit] = mask_for(place);
    if constexpr (bit < 7) look_up<bit + 1>(planes, masks, result);
  }

  [[nodiscard]] HWY_INLINE Bytes quarter(std::size_t part, Bytes place) const {
    return look_up_bytes(hn::LoadDup128(bytes, &table_.bytes[16 * part]), place);
  }

  const PackedTable table_;  // This is a copy, so the compiler knows that no store changes it.
  Line own_;
  std::array<Masks, 2> masks_;  // These belong to the line before and the cell's own, alternately.
  std::size_t turn_ = 0;
};

#endif

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
