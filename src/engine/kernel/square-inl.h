// Steps a small square of cells that is held in vectors, for the sparse and hash engines.
//
// A row is 32 or 64 neighbouring bits, so its horizontal neighbours are one shift away. With n
// vectors, vector v holds rows v, v + n, v + 2n and so on. The rows above and below a vector's are
// then those of the vectors before and after it, and only the first and last need a shuffle.
//
// The last row meets the first, and bits leak in at the sides. Each generation thus spoils one
// more cell around the rim, and callers keep only the middle.
#if defined(LIFE_KERNEL_SQUARE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_KERNEL_SQUARE_INL_H
#undef LIFE_KERNEL_SQUARE_INL_H
#else
#define LIFE_KERNEL_SQUARE_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <span>

#include "engine/kernel/permuted_rows-inl.h"
#include "engine/kernel/rule_gates-inl.h"
#include "engine/kernel/states-inl.h"
#include "engine/kernel/table_gates-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

/// A square of cells in vectors. If its side is 64, a word is a row. If its side is 32, a word
/// holds row r in its low half and row r + 16 in its high half.
template <std::size_t side>
struct VectorSquare {
  static constexpr std::size_t words = side * side / word_bits;
  static constexpr std::size_t vectors = words / vector_words;

  /// Returns the index of the word that holds a row, among the words of all the vectors.
  static constexpr std::size_t word_of_row(std::size_t row) {
    return ((row % vectors) * vector_words) + ((row % words) / vectors);
  }

  // These two loops must be unrolled in full. Otherwise GCC 12 makes a memcpy of them, and may then
  // drop the stores to `rows` that come before it.
  HWY_INLINE void load(const Word* from) {
#pragma GCC unroll 64
    for (std::size_t v = 0; v < vectors; ++v) rows[v] = hn::Load(tag, from + (v * vector_words));
  }

  HWY_INLINE void store(Word* to) const {
#pragma GCC unroll 64
    for (std::size_t v = 0; v < vectors; ++v) hn::Store(rows[v], tag, to + (v * vector_words));
  }

  /// Advances the square by one generation of a birth/survival rule.
  template <class Gates>
  HWY_INLINE void step(const Gates& gates) {
    Sum first = along_row(rows.front());
    Sum last = along_row(rows.back());
    Sum a{turned<false>(last.ones), turned<false>(last.twos)};
    Sum b = first;
#pragma GCC unroll 8
    for (std::size_t v = 0; v + 2 < vectors; v += 2) {
      Sum c = along_row(rows[v + 1]);
      Sum d = along_row(rows[v + 2]);
      step_pair(gates, v, a, b, c, d);
      a = c;
      b = d;
    }
    step_pair(gates, vectors - 2, a, b, last, {turned<true>(first.ones), turned<true>(first.twos)});
  }

  /// Advances the square by one generation of any table.
  HWY_INLINE void step(const RowTable& table) {
    Bits beyond = turned<true>(rows.front());
#if HWY_TARGET == HWY_AVX3
    if (has_byte_permutes()) {
      Bits above = turned<false>(rows.back());
#pragma GCC unroll 2
      for (std::size_t v = 0; v < vectors; ++v) {
        Bits row = rows[v];
        rows[v] = look_up_row(table.for_permutes, above, row,
                              v + 1 < vectors ? rows[v + 1] : beyond, hn::Zero(tag));
        above = row;
      }
      return;
    }
#endif
    TableGates gates(table.for_shuffles, line_of(turned<false>(rows.back())),
                     line_of(rows.front()));
    if constexpr (vectors == 2) {
      // Without a loop, all that the gates remember stays in registers.
      rows[0] = gates.next(line_of(rows[1]));
      rows[1] = gates.next(line_of(beyond));
    } else {
#pragma GCC unroll 1
      for (std::size_t v = 0; v < vectors; ++v)
        rows[v] = gates.next(line_of(v + 1 < vectors ? rows[v + 1] : beyond));
    }
  }

  std::array<Bits, vectors> rows;

 private:
  static HWY_INLINE Line line_of(Bits cells) {
    return {cells + cells, cells, hn::ShiftRight<1>(cells)};
  }

  static HWY_INLINE Sum along_row(Bits cells) {
    return add(cells + cells, hn::ShiftRight<1>(cells), cells);
  }

  template <class Gates>
  HWY_INLINE void step_pair(const Gates& gates, std::size_t v, Sum a, Sum b, Sum c, Sum d) {
    auto shared = Gates::share(b, c);
    rows[v] = gates.next(shared, a, rows[v]);
    rows[v + 1] = gates.next(shared, d, rows[v + 1]);
  }

  /// The indices of a shuffle that replaces each row of a vector by the vector's next row, or by
  /// its previous one. There is an index for each half of a word.
  template <bool next>
  static constexpr auto turn = [] {
    constexpr std::size_t halves = 2 * vector_words;
    std::array<std::int32_t, halves> from{};
    for (std::size_t half = 0; half < halves; ++half) {
      const std::size_t word = half / 2;
      const bool wraps = word == (next ? vector_words - 1 : 0);
      const std::size_t other_word = (word + (next ? 1 : vector_words - 1)) % vector_words;
      const std::size_t other_half = (half % 2) ^ (side == 32 && wraps ? 1 : 0);
      from[half] = static_cast<std::int32_t>((2 * other_word) + other_half);
    }
    return from;
  }();

  template <bool next>
  static HWY_INLINE Bits turned(Bits cells) {
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(tag, std::rotl(hn::GetLane(cells), side));
#elif HWY_TARGET == HWY_WASM
    // A browser makes one instruction of a shuffle whose indices are part of the code.
    constexpr auto from = turn<next>;
    return Bits{wasm_i32x4_shuffle(cells.raw, cells.raw, from[0], from[1], from[2], from[3])};
#else
    constexpr hn::ScalableTag<std::uint32_t> halves;
    return hn::BitCast(tag, hn::TableLookupLanes(hn::BitCast(halves, cells),
                                                 hn::SetTableIndices(halves, turn<next>.data())));
#endif
  }
};

/// Replaces the states of each vector of a square by what `advance(states, alive)` makes of them.
template <std::size_t bits, std::size_t side>
HWY_INLINE void advance_states(VectorSquare<side>* planes, const VectorSquare<side>& alive,
                               const auto& advance) {
#pragma GCC unroll 4
  for (std::size_t v = 0; v < alive.vectors; ++v) {
    std::array<Bits, bits> states;  // NOLINT(*-member-init): all are set below
    for (std::size_t plane = 0; plane < bits; ++plane) states[plane] = planes[plane].rows[v];
    advance(states, alive.rows[v]);
    for (std::size_t plane = 0; plane < bits; ++plane) planes[plane].rows[v] = states[plane];
  }
}

/// Advances the planes of a History rule's square, given the cells that are alive next.
template <std::size_t bits, std::size_t side>
HWY_INLINE void advance_marks(VectorSquare<side>* planes, const VectorSquare<side>& alive) {
  advance_states<bits>(planes, alive,
                       [](auto& states, Bits lives) HWY_ATTR { advance_marks(states, lives); });
}

/// Calls `use` with the network of gates for a rule whose kind is not `table`.
template <class Use>
HWY_INLINE void with_gates(const KernelRule& rule, const Use& use) {
  if (rule.kind == KernelRule::Kind::life) {
    use(LifeGates{});
  } else {
    AnyRuleGates::Scratch scratch{};
    use(AnyRuleGates(rule.polynomial, scratch));
  }
}

/// Advances a square by one generation of any rule. There is a plane for each bit of the states,
/// and `generation` is as for `KernelRule::table_by_rows`.
template <std::size_t side>
HWY_NOINLINE void step_planes(const KernelRule& rule, int generation,
                              std::span<VectorSquare<side>> planes) {
  VectorSquare<side> alive = planes[0];
  for (const VectorSquare<side>& plane : planes.subspan(rule.has_marks ? planes.size() : 1)) {
    for (std::size_t v = 0; v < alive.vectors; ++v)
      alive.rows[v] = hn::AndNot(plane.rows[v], alive.rows[v]);
  }
  if (rule.kind == KernelRule::Kind::table) {
    alive.step(rule.table_by_rows(generation));
  } else {
    with_gates(rule, [&](const auto& gates) HWY_ATTR { alive.step(gates); });
  }
  if (rule.states == 2) {
    planes[0] = alive;
  } else if (!rule.has_marks) {
    with_state_counter(
        rule.states, [&]<std::size_t bits>(const StateCounter<bits>& counter) HWY_ATTR {
          advance_states<bits>(planes.data(), alive, [&](auto& states, Bits lives) HWY_ATTR {
            counter.advance(states, lives);
          });
        });
  } else if (planes.size() == 2) {
    advance_marks<2>(planes.data(), alive);
  } else {
    advance_marks<3>(planes.data(), alive);
  }
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
