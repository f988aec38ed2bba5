// One generation of one folded row (see layout.h).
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

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

// Slot 0 of a plane is its western ghost, and slot 1 its first column.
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
  GhostMaker(const dense::Layout& layout, const dense::Seams& seams)
      : east_word_(hn::IndicesFromVec(tag, load(seams.east_word))),
        west_word_(hn::IndicesFromVec(tag, load(seams.west_word))),
        east_within_(load(seams.east_within)),
        east_across_(load(seams.east_across)),
        west_across_(load(seams.west_across)),
        long_lanes_(load(seams.long_lanes)),
        top_lane_(hn::Set(tag, static_cast<Word>(seams.top_lane))),
        last_(layout.columns()),
        even_lanes_(layout.lanes.shortest() == layout.lanes.longest()) {}

  HWY_INLINE void operator()(Word* row) const {
    const Bits first = load(row, 1);
    const Bits east = hn::OrAnd(hn::ShiftRight<1>(first) & east_within_,
                                hn::TableLookupLanes(first, east_word_) << top_lane_, east_across_);
    store(east, row, last_ + 1);

    Bits last = load(row, last_);
    if (!even_lanes_) {
      store(xor_and(east, long_lanes_, east ^ last), row, last_);
      const Bits before = load(row, last_ - 1);
      last = xor_and(before, long_lanes_, before ^ last);
    }
    store(hn::OrAnd(last + last, hn::TableLookupLanes(last, west_word_) >> top_lane_, west_across_),
          row, 0);
  }

 private:
  using Indices = decltype(hn::IndicesFromVec(tag, hn::Zero(tag)));

  Indices east_word_;
  Indices west_word_;
  Bits east_within_;
  Bits east_across_;
  Bits west_across_;
  Bits long_lanes_;
  Bits top_lane_;
  std::size_t last_;
  bool even_lanes_;
};

/// Writes the next generation of the live plane of `row` over that of `above`. Each column is read
/// before it is written, and no later row needs `above`.
template <class Gates>
HWY_INLINE void step_live_plane(Gates& gates, std::size_t columns, Word* above, const Word* row,
                                const Word* below) {
  Sum a = add(load(above, 0), load(row, 0), load(below, 0));
  Bits left = load(row, 1);
  Sum b = add(load(above, 1), left, load(below, 1));
  std::size_t slot = 1;
#pragma GCC unroll 2
  for (std::size_t pairs = columns / 2; pairs > 0; --pairs, slot += 2) {
    const Bits right = load(row, slot + 1);
    const Sum c = add(load(above, slot + 1), right, load(below, slot + 1));
    const auto shared = Gates::share(b, c);
    store(gates.next(shared, a, left), above, slot);
    left = load(row, slot + 2);
    const Sum d = add(load(above, slot + 2), left, load(below, slot + 2));
    store(gates.next(shared, d, right), above, slot + 1);
    a = c;
    b = d;
  }
  if (columns % 2 != 0) {
    const Sum c = add(load(above, slot + 1), load(row, slot + 1), load(below, slot + 1));
    store(gates.next(Gates::share(b, c), a, left), above, slot);
  }
}

/// The rest of a Generations rule. The live plane of `next` holds the cells that would live if no
/// cell of `row` were dying; this takes those out, and counts the states on.
HWY_INLINE void step_state_planes(const dense::Layout& layout, int states, Word* next,
                                  const Word* row) {
  const std::size_t planes = layout.planes;
  const std::size_t stride = layout.columns() + 2;
  const auto last_state = static_cast<unsigned>(states - 1);
  for (std::size_t slot = 1; slot + 1 < stride; ++slot) {
    Bits occupied = hn::Zero(tag);
    Bits in_last_state = hn::Not(occupied);
    for (std::size_t plane = 1; plane < planes; ++plane) {
      const Bits bit = load(row, (plane * stride) + slot);
      occupied = occupied | bit;
      if (((last_state >> (plane - 1)) & 1) != 0) in_last_state = in_last_state & bit;
    }
    const Bits dying = occupied ^ load(row, slot);
    const Bits alive = hn::AndNot(dying, load(next, slot));
    store(alive, next, slot);

    Bits carry = occupied ^ alive;  // all move on a state, but those that stay dead or alive
    for (std::size_t plane = 1; plane < planes; ++plane) {
      const Sum sum = add(load(row, (plane * stride) + slot), carry);
      store(hn::AndNot(in_last_state, sum.ones), next, (plane * stride) + slot);
      carry = sum.twos;
    }
  }
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
