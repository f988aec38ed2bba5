// Birth/survival rules as networks of logic gates, which all the fast engines share.
//
// A cell's 3x3 square is three lines of three cells, and each line's Sum serves three squares.
// Two neighbouring cells also have two whole lines in common, so the work on those is done once:
//
//        a  b  c  d        shared = share(b, c)
//        .  .  .  .        next x = next(shared, a, x)
//        .  x  y  .        next y = next(shared, d, y)
//        .  .  .  .
//
// Sums include the cell itself: it lives under B3/S23 if the total is 3, or is 4 and it is alive.
#if defined(LIFE_KERNEL_RULE_GATES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_KERNEL_RULE_GATES_INL_H
#undef LIFE_KERNEL_RULE_GATES_INL_H
#else
#define LIFE_KERNEL_RULE_GATES_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <type_traits>

#include "engine/kernel/logic-inl.h"
#include "engine/kernel/rule_polynomial.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

// The two networks for B3/S23 are the smallest that a randomised search found. Their last gates
// rely on some inputs being impossible, so they are proved by trying every input, in the tests.

/// Computes B3/S23 in 17 gates a cell: 5 for a Sum, half of the 6 in `share`, and 9 in `next`.
struct LifeByTwoInputGates {
  /// The total is 3 or 4 when half of it, rounded up, is 2. So b + c is kept as that half.
  struct Shared {
    Bits odd;
    Bits half_is_odd;
    Bits half_is_1_or_2;
  };

  static HWY_INLINE Shared share(Sum b, Sum c) {
    Bits twos_differ = b.twos ^ c.twos;
    Bits half_is_odd = twos_differ ^ (b.ones | c.ones);
    return {b.ones ^ c.ones, half_is_odd, twos_differ | (b.twos ^ half_is_odd)};
  }

  static HWY_INLINE Bits next(const Shared& shared, Sum a, Bits alive) {
    Bits odd = a.ones ^ shared.odd;
    Bits rounds_up = a.ones & odd;
    Bits parity_fits = hn::AndNot(a.twos ^ shared.half_is_odd, odd | alive) ^ rounds_up;
    Bits size_fits = shared.half_is_1_or_2 ^ hn::AndNot(shared.half_is_odd, rounds_up);
    return parity_fits & size_fits;
  }
};

/// Computes B3/S23 in 7.5 gates a cell: 2 for a Sum, half of the 3 in `share`, and 4 in `next`.
struct LifeByThreeInputGates {
  /// The total is 3 or 4 when exactly one of `large`, a's twos and a carry is set.
  struct Shared {
    Bits b_ones;
    Bits c_ones;
    Bits large;
    Bits rest;
    Bits vote;
  };

  static HWY_INLINE Shared share(Sum b, Sum c) {
    Bits large = majority_gate(b.ones, b.twos, c.twos);
    Bits rest = parity_gate(b.twos, c.twos, large);
    return {b.ones, c.ones, large, rest, majority_gate(rest, b.ones, c.ones)};
  }

  static HWY_INLINE Bits next(const Shared& shared, Sum a, Bits alive) {
    constexpr unsigned exactly_one =
        (input::a ^ input::b ^ input::c) & ~(input::a & input::b & input::c);
    constexpr unsigned first_and_another = input::a & (input::b | input::c);
    Bits odd = parity_gate(a.ones, shared.b_ones, shared.c_ones);
    Bits carry = majority_gate(odd, shared.rest, shared.vote);
    Bits three_or_four = gate<exactly_one>(carry, shared.large, a.twos);
    return gate<first_and_another>(three_or_four, odd, alive);
  }
};

/// The faster network for B3/S23 on this instruction set.
using LifeGates =
    std::conditional_t<has_three_input_gates, LifeByThreeInputGates, LifeByTwoInputGates>;

/// Computes any birth/survival rule. It adds up the total, and evaluates the rule's polynomial.
///
/// A coefficient is one of only four vectors. Those are kept in memory, and the rule says which to
/// load, so choosing by the cell's own state costs no gate.
class AnyRuleGates {
 public:
  /// Room for the four vectors. It is separate from the gates, so that those can live in registers.
  struct HWY_ALIGN Scratch {
    std::array<Word, 4 * vector_words> words;
  };

  AnyRuleGates(const RulePolynomial& polynomial, Scratch& scratch) : values_(scratch.words.data()) {
    hn::Store(hn::Zero(tag), tag, value(Coefficient::never));
    hn::Store(hn::Not(hn::Zero(tag)), tag, value(Coefficient::always));
    for (std::size_t i = 0; i < polynomial.size(); ++i) terms_[i] = value(polynomial[i]);
  }

  struct Shared {
    Bits ones;
    Sum upper;  ///< The twos and the fours of the sum.
  };

  static HWY_INLINE Shared share(Sum b, Sum c) {
    Sum low = add(b.ones, c.ones);
    return {low.ones, add(low.twos, b.twos, c.twos)};
  }

  [[nodiscard]] HWY_INLINE Bits next(const Shared& shared, Sum a, Bits alive) const {
    hn::Store(alive, tag, value(Coefficient::if_alive));
    hn::Store(hn::Not(alive), tag, value(Coefficient::if_dead));
    auto [ones, carry_2] = add(a.ones, shared.ones);
    auto [twos, carry_4] = add(carry_2, shared.upper.ones, a.twos);
    auto [fours, eights] = add(carry_4, shared.upper.twos);

    Bits below_4 = xor_and(linear(0, ones), twos, linear(2, ones));
    Bits from_4 = xor_and(linear(4, ones), twos, linear(6, ones));
    return xor_and(xor_and(below_4, fours, from_4), eights, linear(8, ones));
  }

 private:
  [[nodiscard]] Word* value(Coefficient which) const {
    return values_ + (static_cast<std::size_t>(which) * vector_words);
  }

  [[nodiscard]] HWY_INLINE Bits linear(std::size_t term, Bits ones) const {
    return xor_and(hn::Load(tag, terms_[term]), ones, hn::Load(tag, terms_[term + 1]));
  }

  Word* values_;
  std::array<const Word*, std::tuple_size_v<RulePolynomial>> terms_{};
};

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
