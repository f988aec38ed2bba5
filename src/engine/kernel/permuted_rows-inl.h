// Looks up any 3x3 rule with the byte permutation of AVX-512 VBMI, in well under half the
// instructions of table_gates-inl.h.
//
// That instruction looks up 6 bits in 64 bytes, and ignores the rest of its index. So a plain shift
// of a row gives an index with three neighbours in it, for one cell of every byte. Two rows choose
// a byte of the table, and the third chooses a bit of that. Eight rounds cover all the cells.
#if defined(LIFE_KERNEL_PERMUTED_ROWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_KERNEL_PERMUTED_ROWS_INL_H
#undef LIFE_KERNEL_PERMUTED_ROWS_INL_H
#else
#define LIFE_KERNEL_PERMUTED_ROWS_INL_H
#endif

#include <hwy/highway.h>

#include "engine/kernel/kernel_rule.h"
#include "engine/kernel/logic-inl.h"

#if HWY_TARGET == HWY_AVX3
HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

/// Whether this processor has the instruction, which Highway's AVX-512 does not include.
inline bool has_byte_permutes() { return __builtin_cpu_supports("avx512vbmi"); }

HWY_INLINE __m512i permute_bytes(__m512i table, Bits places) {
  __m512i found;  // NOLINT(*-init-variables): the instruction sets it
  // It is volatile so that the compiler cannot move it ahead of the test of the processor.
  asm volatile("vpermb %2, %1, %0" : "=v"(found) : "v"(places.raw), "v"(table));
  return found;
}

/// Moves bit `from` of each word to bit 0. It may be negative.
template <int from>
HWY_INLINE Bits starting_at(Bits cells) {
  if constexpr (from < 0) {
    return hn::ShiftLeft<-from>(cells);
  } else {
    return hn::ShiftRight<from>(cells);
  }
}

/// Returns the next generation of `row`, given the `for_permutes` of a RowTable. `done` holds the
/// cells before this `bit` of each byte.
template <int bit = 0>
HWY_INLINE Bits look_up_row(const PackedTable& table, Bits above, Bits row, Bits below, Bits done) {
  if constexpr (bit == 8) {
    return done;
  } else {
    constexpr unsigned a_where_c = (input::a & input::c) | (input::b & ~input::c);
    Bits two_rows = gate<a_where_c>(starting_at<bit - 1>(row), starting_at<bit - 4>(below),
                                    hn::Set(tag, 0x0707'0707'0707'0707));
    __m512i outcomes = permute_bytes(_mm512_load_si512(table.bytes.data()), two_rows);
    __m512i wanted =
        permute_bytes(hn::Set(tag, 0x8040'2010'0804'0201).raw, starting_at<bit - 1>(above));
    done.raw = _mm512_mask_add_epi8(done.raw, _mm512_test_epi8_mask(outcomes, wanted), done.raw,
                                    _mm512_set1_epi8(static_cast<char>(1 << bit)));
    return look_up_row<bit + 1>(table, above, row, below, done);
  }
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
