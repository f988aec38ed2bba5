// What a Generations rule and a History rule add to a two-state one: dying cells, and marks.
#if defined(LIFE_KERNEL_STATES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_KERNEL_STATES_INL_H
#undef LIFE_KERNEL_STATES_INL_H
#else
#define LIFE_KERNEL_STATES_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstddef>

#include "engine/kernel/logic-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

/// Updates the states of a vector of cells, which are held as this many bit planes.
template <std::size_t planes>
class StateCounter {
 public:
  using States = std::array<Bits, planes>;

  explicit StateCounter(int states) {
    for (std::size_t plane = 0; plane < planes; ++plane)
      clear_in_last_[plane] = hn::Set(tag, (((states - 1) >> plane) & 1) != 0 ? 0 : all_bits);
  }

  /// Advances the states by a generation, given the cells that would live if none were dying.
  /// Returns the cells that do live.
  HWY_INLINE Bits advance(States& bits, Bits would_live) const {
    Bits dying = bits[1];
    Bits in_last = bits[planes - 1];
    for (std::size_t plane = 2; plane < planes; ++plane) dying = dying | bits[plane];
    for (std::size_t plane = 0; plane + 1 < planes; ++plane)
      in_last = in_last & (bits[plane] | clear_in_last_[plane]);

    Bits alive = hn::AndNot(dying, would_live);
    // Every state goes up by one, except in the cells that stay dead or stay alive.
    Bits carry = (dying | bits[0]) ^ alive;
    for (Bits& bit : bits) {
      Sum sum = add(bit, carry);
      bit = hn::AndNot(in_last, sum.ones);
      carry = sum.twos;
    }
    return alive;
  }

 private:
  States clear_in_last_;  // A plane is all ones here if its bit is 0 in the last state.
};

/// Advances the states of a History rule without walls, given the cells that are alive next. Two
/// planes hold states 0 to 2, and three hold states 0 to 5.
template <std::size_t planes>
HWY_INLINE void advance_marks(std::array<Bits, planes>& bits, Bits alive) {
  Bits was_ever_alive = bits[0] | bits[1];
  if constexpr (planes == 2) {
    bits = {alive, hn::AndNot(alive, was_ever_alive)};
  } else {
    // A marked cell is in state 4 if it is dead. If it is alive, it is in state 3, or still in 5.
    Bits marked = bits[2] | (bits[0] & bits[1]);
    Bits in_4_or_5 = hn::AndNot(alive, marked) | (bits[0] & bits[2]);
    Bits in_2_or_3 = hn::AndNot(in_4_or_5, marked | hn::AndNot(alive, was_ever_alive));
    bits = {alive, in_2_or_3, in_4_or_5};
  }
}

/// Calls `use` with the StateCounter for a rule of more than two states.
template <std::size_t planes = 2, class Use>
HWY_INLINE void with_state_counter(int states, const Use& use) {
  if constexpr (planes < 8) {
    if (states > (1 << planes)) {
      with_state_counter<planes + 1>(states, use);
      return;
    }
  }
  use(StateCounter<planes>(states));
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
