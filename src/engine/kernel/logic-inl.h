// Logic gates on vectors in which every bit is a different cell, a technique known as bit slicing.
//
// Like every "-inl.h" file, this is compiled once for each instruction set. Highway's toggle
// takes the place of an include guard. Local vectors in these files are never const, because
// GCC 12 then keeps them on the stack.
#if defined(LIFE_KERNEL_LOGIC_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_KERNEL_LOGIC_INL_H
#undef LIFE_KERNEL_LOGIC_INL_H
#else
#define LIFE_KERNEL_LOGIC_INL_H
#endif

#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>

#include "base/bits.h"
#include "engine/kernel/truth_table.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Tells Highway's functions to work on a whole vector of words.
inline constexpr hn::ScalableTag<Word> tag;
/// A vector with one bit for each cell.
using Bits = hn::Vec<hn::ScalableTag<Word>>;
/// The number of words in a vector of this instruction set.
inline constexpr std::size_t vector_words = hn::MaxLanes(tag);

/// Whether any function of three inputs is one instruction.
inline constexpr bool has_three_input_gates = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3;

/// Returns the function of three inputs that has this truth table. The AVX-512 instruction
/// overwrites `a`, so that should be the input that is not needed again. On other instruction sets
/// it is emulated, slowly, which lets every machine test the networks that are built from it.
template <unsigned table>
HWY_INLINE Bits gate(Bits a, Bits b, Bits c) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return Bits{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, table & 0xff)};
#else
  Bits result = hn::Zero(tag);
  for (unsigned row = 0; row < 8; ++row) {
    if (((table >> row) & 1) == 0) continue;
    result = result | (((row & 4) != 0 ? a : hn::Not(a)) & ((row & 2) != 0 ? b : hn::Not(b)) &
                       ((row & 1) != 0 ? c : hn::Not(c)));
  }
  return result;
#endif
}

/// Returns the bits that are set in one or in three of the inputs.
HWY_INLINE Bits parity_gate(Bits a, Bits b, Bits c) {
  return gate < input::a ^ input::b ^ input::c > (a, b, c);
}

/// Returns the bits that are set in at least two of the inputs.
HWY_INLINE Bits majority_gate(Bits a, Bits b, Bits c) {
  return gate < (input::a & input::b) | (input::c & (input::a | input::b)) > (a, b, c);
}

/// A count of 0 to 3 for each cell, as two binary digits.
struct Sum {
  Bits ones;
  Bits twos;
};

/// Returns the sum of two bits for each cell. This is a half adder.
HWY_INLINE Sum add(Bits a, Bits b) { return {a ^ b, a & b}; }

/// Returns the sum of three bits for each cell. This is a full adder.
template <bool three_input = has_three_input_gates>
HWY_INLINE Sum add(Bits a, Bits b, Bits c) {
  if constexpr (three_input) {
    // Taking the majority from the parity, rather than from `a`, saves a copy: if `b` and `c`
    // differ, it is the opposite of the parity.
    constexpr unsigned differ = input::a ^ input::b;
    Bits ones = parity_gate(a, b, c);
    return {ones, gate < (input::a & input::b) | (differ & ~input::c) > (c, b, ones)};
  } else {
    Bits differ = a ^ b;
    return {differ ^ c, (a & b) | (differ & c)};
  }
}

/// Whether any bit is set.
HWY_INLINE bool any_bit(Bits bits) {
#if HWY_TARGET == HWY_AVX2
  return _mm256_testz_si256(bits.raw, bits.raw) == 0;
#elif HWY_TARGET == HWY_WASM
  return wasm_v128_any_true(bits.raw);
#else
  return !hn::AllTrue(tag, bits == hn::Zero(tag));
#endif
}

// These two functions are Highway's, except in WebAssembly, where Highway 1.0 moves one byte at a
// time although there is an instruction for it.

/// Returns the byte of `table` that each byte of `places` names, within each block of 16 bytes.
template <class Bytes>
HWY_INLINE Bytes look_up_bytes(Bytes table, Bytes places) {
#if HWY_TARGET == HWY_WASM
  return Bytes{wasm_i8x16_swizzle(table.raw, places.raw)};
#else
  return hn::TableLookupBytes(table, places);
#endif
}

/// Returns the words of a vector in the order of some indices from `IndicesFromVec`.
template <class Indices>
HWY_INLINE Bits shuffle_words(Bits words, Indices order) {
#if HWY_TARGET == HWY_WASM
  return Bits{wasm_i8x16_swizzle(words.raw, order.raw)};
#else
  return hn::TableLookupLanes(words, order);
#endif
}

/// Returns a ^ (b & c), in one instruction where there is one.
HWY_INLINE Bits xor_and(Bits a, Bits b, Bits c) {
  if constexpr (has_three_input_gates) return gate < input::a ^ (input::b & input::c) > (a, b, c);
  return a ^ (b & c);
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
