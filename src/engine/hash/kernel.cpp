#include "engine/hash/kernel.h"

#include "engine/kernel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/hash/kernel.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

#include "engine/kernel/square-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

using hash::FourLeaves;
using hash::Leaf;
using hash::leaf_side;
using Square = VectorSquare<2 * leaf_side>;

HWY_INLINE void prefetch(const FourLeaves& leaves) {
  for (const Leaf* leaf : leaves) {
    __builtin_prefetch(&leaf->rows.front());
    __builtin_prefetch(&leaf->rows.back());
  }
}

template <class Gates>
HWY_INLINE void step_square(const Gates& gates, int generations, const FourLeaves& leaves,
                            Leaf& centre) {
  const auto [nw, ne, sw, se] = leaves;
  HWY_ALIGN std::array<Word, Square::words> words;  // NOLINT(*-member-init): all are set below
#pragma GCC unroll 32
  for (std::size_t row = 0; row < leaf_side; ++row) {
    words[Square::word_of_row(row)] = nw->rows[row] | (Word{ne->rows[row]} << leaf_side);
    words[Square::word_of_row(leaf_side + row)] =
        sw->rows[row] | (Word{se->rows[row]} << leaf_side);
  }

  Square square;  // NOLINT(*-member-init): loaded at once
  square.load(words.data());
  for (int generation = 0; generation < generations; ++generation) square.step(gates);
  square.store(words.data());

  constexpr std::size_t margin = leaf_side / 2;
#pragma GCC unroll 32
  for (std::size_t row = 0; row < leaf_side; ++row) {
    centre.rows[row] =
        static_cast<std::uint32_t>(words[Square::word_of_row(margin + row)] >> margin);
  }
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): each copy is named below, for dispatch
void step_base_squares(const TwoStateRule& rule, int generations,
                       std::span<const FourLeaves> squares, Leaf* centres) {
  with_gates(rule, [&](const auto& gates) HWY_ATTR {
    for (std::size_t i = 0; i < squares.size(); ++i) {
      if (i + 1 < squares.size()) prefetch(squares[i + 1]);
      step_square(gates, generations, squares[i], centres[i]);
    }
  });
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

hash::Kernel hash::kernel_for(Simd simd) { return LIFE_FOR_SIMD(simd, step_base_squares); }

}  // namespace life
#endif
