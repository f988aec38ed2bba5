// Computes one generation of one folded row (see layout.h).
#if defined(LIFE_DENSE_ROW_STEPPER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_DENSE_ROW_STEPPER_INL_H
#undef LIFE_DENSE_ROW_STEPPER_INL_H
#else
#define LIFE_DENSE_ROW_STEPPER_INL_H
#endif

#include <hwy/highway.h>

#include <cstddef>

#include "engine/dense/kernel.h"
#include "engine/kernel/rule_gates-inl.h"
#include "engine/kernel/states-inl.h"
#include "engine/kernel/table_gates-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

/// Loads one column of a plane. Slot 0 is its western ghost, and slot 1 is its first column.
HWY_INLINE Bits load(const Word* plane, std::size_t slot) {
  return hn::Load(tag, plane + (slot * vector_words));
}
HWY_INLINE void store(Bits bits, Word* plane, std::size_t slot) {
  hn::Store(bits, tag, plane + (slot * vector_words));
}
HWY_INLINE Bits load(const dense::VectorWords& words) { return hn::LoadU(tag, words.data()); }

/// Fills a row's ghost columns.
class GhostMaker {
 public:
  GhostMaker(const dense::Layout& layout, const dense::GhostMasks& masks)
      : east_word_(hn::IndicesFromVec(tag, load(masks.east_word))),
        west_word_(hn::IndicesFromVec(tag, load(masks.west_word))),
        east_within_(load(masks.east_within)),
        east_across_(load(masks.east_across)),
        west_across_(load(masks.west_across)),
        long_lanes_(load(masks.long_lanes)),
        top_lane_(hn::Set(tag, static_cast<Word>(masks.top_lane))),
        last_(layout.columns()),
        even_lanes_(layout.lanes.shortest() == layout.lanes.longest()),
        is_rotation_(even_lanes_ && layout.lanes.parts() == word_bits) {}

  HWY_INLINE void operator()(Word* row) const {
    if (is_rotation_) {
      rotate_ends(row);
      return;
    }
    Bits first = load(row, 1);
    Bits east = hn::OrAnd(hn::ShiftRight<1>(first) & east_within_,
                          to_top_lane(shuffle_words(first, east_word_)), east_across_);
    store(east, row, last_ + 1);

    Bits last = load(row, last_);
    if (!even_lanes_) {
      store(xor_and(east, long_lanes_, east ^ last), row, last_);
      Bits before = load(row, last_ - 1);
      last = xor_and(before, long_lanes_, before ^ last);
    }
    store(hn::OrAnd(last + last, from_top_lane(shuffle_words(last, west_word_)), west_across_), row,
          0);
  }

 private:
  using Indices = decltype(hn::IndicesFromVec(tag, hn::Zero(tag)));

  // Small grids spend up to a fifth of their time on ghosts, and this case takes half as long.
  HWY_INLINE void rotate_ends(Word* row) const {
    Bits first = load(row, 1);
    Bits last = load(row, last_);
    store(hn::OrAnd(hn::ShiftRight<1>(first), hn::ShiftLeft<word_bits - 1>(first), east_across_),
          row, last_ + 1);
    store(hn::OrAnd(last + last, hn::ShiftRight<word_bits - 1>(last), west_across_), row, 0);
  }

  // A vector of distances is the quicker shift on x86, but WebAssembly takes only one distance.
#if HWY_ARCH_WASM
  [[nodiscard]] HWY_INLINE int distance() const { return static_cast<int>(hn::GetLane(top_lane_)); }
  [[nodiscard]] HWY_INLINE Bits to_top_lane(Bits bits) const {
    return hn::ShiftLeftSame(bits, distance());
  }
  [[nodiscard]] HWY_INLINE Bits from_top_lane(Bits bits) const {
    return hn::ShiftRightSame(bits, distance());
  }
#else
  [[nodiscard]] HWY_INLINE Bits to_top_lane(Bits bits) const { return bits << top_lane_; }
  [[nodiscard]] HWY_INLINE Bits from_top_lane(Bits bits) const { return bits >> top_lane_; }
#endif

  Indices east_word_;
  Indices west_word_;
  Bits east_within_;
  Bits east_across_;
  Bits west_across_;
  Bits long_lanes_;
  Bits top_lane_;
  std::size_t last_;
  bool even_lanes_;
  bool is_rotation_;  // Whether the lanes are even, and fill exactly one word.
};

/// Moves along a row, writing its next generation over the row above. Each column of that is read
/// before it is written, and no later row needs it.
template <class Gates>
class RowCursor {
 public:
  HWY_INLINE RowCursor(const Gates& gates, Word* above, const Word* row, const Word* below)
      : gates_(gates),
        above_(above),
        row_(row),
        below_(below),
        a_(sum(0)),
        b_(sum(1)),
        left_(load(row, 1)) {}

  HWY_INLINE void step_two() {
    Bits right = load(row_, slot_ + 1);
    Sum c = sum(slot_ + 1);
    Bits following = load(row_, slot_ + 2);
    Sum d = sum(slot_ + 2);
    auto shared = Gates::share(b_, c);
    store(gates_.next(shared, a_, left_), above_, slot_);
    store(gates_.next(shared, d, right), above_, slot_ + 1);
    a_ = c;
    b_ = d;
    left_ = following;
    slot_ += 2;
  }

  HWY_INLINE void step_last() {
    store(gates_.next(Gates::share(b_, sum(slot_ + 1)), a_, left_), above_, slot_);
  }

 private:
  [[nodiscard]] HWY_INLINE Sum sum(std::size_t slot) const {
    return add(load(above_, slot), load(row_, slot), load(below_, slot));
  }

  const Gates& gates_;
  Word* above_;
  const Word* row_;
  const Word* below_;
  std::size_t slot_ = 1;
  Sum a_;      // The sum of the column before `slot_`.
  Sum b_;      // The sum of the column at `slot_`.
  Bits left_;  // The row's cells in the column at `slot_`.
};

/// Writes the next generation of `row` over `above`, by a network of gates.
template <class Gates>
// NOLINTNEXTLINE(readability-non-const-parameter): the cursor writes through it
HWY_INLINE void step_live_plane(const Gates& gates, std::size_t columns, Word* above,
                                const Word* row, const Word* below) {
  RowCursor<Gates> cursor(gates, above, row, below);
  // This is unrolled by hand, because GCC's own unrolling keeps the copies between registers.
  for (std::size_t fours = columns / 4; fours > 0; --fours) {
    cursor.step_two();
    cursor.step_two();
  }
  if ((columns & 2) != 0) cursor.step_two();
  if ((columns & 1) != 0) cursor.step_last();
}

/// Writes the next generation of `row` over `above`, by code that was made for the rule.
HWY_INLINE void step_live_plane(const dense::CompiledRow* compiled, std::size_t /*columns*/,
                                Word* above, const Word* row, const Word* below) {
  compiled->step(above, row, below);
}

/// Writes the next generation of `row` over `above`, by looking it up.
HWY_INLINE void step_live_plane(const PackedTable* table, std::size_t columns, Word* above,
                                const Word* row, const Word* below) {
  const auto column = [&](std::size_t slot) HWY_ATTR {
    return Line{load(above, slot), load(row, slot), load(below, slot)};
  };
  TableGates gates(*table, column(0), column(1));
  for (std::size_t slot = 1; slot <= columns; ++slot)
    store(gates.next(column(slot + 1)), above, slot);
}

/// Finishes a generation of a Generations rule. The live plane of `next` holds the cells that would
/// live if no cell of `row` were dying. This takes the dying ones out, and advances their states.
HWY_NOINLINE inline void step_state_planes(std::size_t columns, int states, Word* next,
                                           const Word* row) {
  with_state_counter(states, [=]<std::size_t planes>(StateCounter<planes> counter) HWY_ATTR {
    const std::size_t stride = columns + 2;
    for (std::size_t slot = 1; slot <= columns; ++slot) {
      std::array<Bits, planes> bits;  // NOLINT(*-member-init): all are set below
      for (std::size_t plane = 0; plane < planes; ++plane)
        bits[plane] = load(row, ((plane + 1) * stride) + slot);
      store(counter.advance(bits, load(next, slot)), next, slot);
      for (std::size_t plane = 0; plane < planes; ++plane)
        store(bits[plane], next, ((plane + 1) * stride) + slot);
    }
  });
}

/// Finishes a generation of a History rule, whose live plane in `next` is done.
template <std::size_t planes>
HWY_INLINE void step_mark_planes(std::size_t columns, Word* next, const Word* row) {
  const std::size_t stride = columns + 2;
#pragma GCC unroll 4
  for (std::size_t slot = 1; slot <= columns; ++slot) {
    std::array<Bits, planes> bits;  // NOLINT(*-member-init): all are set below
    for (std::size_t plane = 0; plane < planes; ++plane)
      bits[plane] = load(row, (plane * stride) + slot);
    advance_marks(bits, load(next, slot));
    for (std::size_t plane = 1; plane < planes; ++plane)
      store(bits[plane], next, (plane * stride) + slot);
  }
}

/// Finishes a generation of a rule with more than two states, once its live plane has been stepped.
HWY_INLINE void step_other_planes(const dense::Layout& layout, int states, Word* next,
                                  const Word* row) {
  if (!layout.has_marks) {
    step_state_planes(layout.columns(), states, next, row);
  } else if (layout.planes == 2) {
    step_mark_planes<2>(layout.columns(), next, row);
  } else {
    step_mark_planes<3>(layout.columns(), next, row);
  }
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
