#include "engine/hash/kernel.h"

#include "engine/hash/leaf_format.h"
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
using BaseSquare = VectorSquare<2 * leaf_side>;

/// Advances a square whose rows are in the order of `BaseSquare::word_of_row`.
HWY_NOINLINE void step_words(const KernelRule& rule, int generations, Word* words) {
  with_gates(rule, [&](const auto& gates) HWY_ATTR {
    BaseSquare square;  // NOLINT(*-member-init): loaded at once
    square.load(words);
    for (int generation = 0; generation < generations; ++generation) square.step(gates);
    square.store(words);
  });
}

/// Does the same for a rule of two states that has to be looked up.
void look_up_words(const KernelRule& rule, int generations, Word* words) {
  BaseSquare square;  // NOLINT(*-member-init): loaded at once
  square.load(words);
  for (int generation = 0; generation < generations; ++generation)
    square.step(rule.table_by_rows(generation));
  square.store(words);
}

void step_plain(const KernelRule& rule, int generations, const FourLeaves& leaves, Leaf& centre) {
  const auto [nw, ne, sw, se] = leaves;
  HWY_ALIGN std::array<Word, BaseSquare::words> words;  // NOLINT(*-member-init): all are set below
#pragma GCC unroll 32
  for (std::size_t row = 0; row < leaf_side; ++row) {
    words[BaseSquare::word_of_row(row)] = nw->rows[row] | (Word{ne->rows[row]} << leaf_side);
    words[BaseSquare::word_of_row(leaf_side + row)] =
        sw->rows[row] | (Word{se->rows[row]} << leaf_side);
  }

  step_words(rule, generations, words.data());

  constexpr std::size_t margin = leaf_side / 2;
#pragma GCC unroll 32
  for (std::size_t row = 0; row < leaf_side; ++row) {
    centre.rows[row] =
        static_cast<std::uint32_t>(words[BaseSquare::word_of_row(margin + row)] >> margin);
  }
}

// Four magnified leaves make a square of 32 cells a side at most.
template <int magnification>
void step_magnified(const KernelRule& rule, int generations, const FourLeaves& leaves,
                    Leaf& centre) {
  using Small = VectorSquare<leaf_side>;
  constexpr hash::LeafFormat format(KernelRule::max_planes, magnification);
  constexpr std::size_t side = format.side;
  const auto shift_of_row = [](std::size_t y) { return y < Small::words ? 0 : leaf_side; };
  std::array<Small, KernelRule::max_planes> planes;  // NOLINT(*-member-init): loaded below
  for (std::size_t plane = 0; plane < rule.planes; ++plane) {
    HWY_ALIGN std::array<Word, Small::words> words{};
#pragma GCC unroll 32
    for (std::size_t y = 0; y < 2 * side; ++y) {
      const std::size_t west = y < side ? 0 : 2;
      const Word row = format.row(*leaves[west], plane, y % side) |
                       (format.row(*leaves[west + 1], plane, y % side) << side);
      words[Small::word_of_row(y)] |= row << shift_of_row(y);
    }
    planes[plane].load(words.data());
  }
  for (int generation = 0; generation < generations >> magnification; ++generation)
    step_planes(rule, generation, std::span(planes).first(rule.planes));
  centre = {};
  for (std::size_t plane = 0; plane < rule.planes; ++plane) {
    HWY_ALIGN std::array<Word, Small::words> words;  // NOLINT(*-member-init): stored at once
    planes[plane].store(words.data());
#pragma GCC unroll 16
    for (std::size_t row = 0; row < side; ++row) {
      const std::size_t y = row + (side / 2);
      format.set_row(centre, plane, row,
                     words[Small::word_of_row(y)] >> (shift_of_row(y) + (side / 2)));
    }
  }
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): each copy is named below, for dispatch
void step_base_squares(const KernelRule& rule, int generations, std::span<const FourLeaves> squares,
                       Leaf* centres) {
  constexpr std::array by_magnification{step_plain, step_magnified<1>, step_magnified<2>};
  const auto step =
      by_magnification[static_cast<std::size_t>(hash::LeafFormat(rule).magnification)];
  for (const FourLeaves& leaves : squares) step(rule, generations, leaves, *centres++);
}

// NOLINTNEXTLINE(misc-use-internal-linkage): each copy is named below, for dispatch
void step_tile(const KernelRule& rule, int generations, Tile& cells) {
  HWY_ALIGN std::array<Word, BaseSquare::words> words;  // NOLINT(*-member-init): all are set below
#pragma GCC unroll 64
  for (std::size_t row = 0; row < cells.size(); ++row)
    words[BaseSquare::word_of_row(row)] = cells[row];
  (rule.is_plain() ? step_words : look_up_words)(rule, generations, words.data());
#pragma GCC unroll 64
  for (std::size_t row = 0; row < cells.size(); ++row)
    cells[row] = words[BaseSquare::word_of_row(row)];
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

hash::Kernel hash::kernel_for(Simd simd) { return LIFE_FOR_SIMD(simd, step_base_squares); }

hash::TileKernel hash::tile_kernel_for(Simd simd) { return LIFE_FOR_SIMD(simd, step_tile); }

}  // namespace life
#endif
