// A birth/survival rule as a polynomial in the binary digits of the 3x3 square's total, with AND
// for times and XOR for plus. This is its algebraic normal form. It takes two gates a term, where a
// tree of choices takes three.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "life/rule.h"

namespace life {

/// A function of the cell's own state: bit 0 is its value if dead, and bit 1 if alive.
enum class Coefficient : std::uint8_t { never, if_dead, if_alive, always };

/// The coefficients of a polynomial. Term n is its coefficient times each binary digit of the total
/// that is 1 in n. A total is at most 9, so no later term is needed.
using RulePolynomial = std::array<Coefficient, 10>;

/// Returns the polynomial that is 1 wherever a cell lives under this rule.
constexpr RulePolynomial polynomial_of(BirthSurvival rule) {
  RulePolynomial polynomial{};
  for (std::size_t term = 0; term < polynomial.size(); ++term) {
    unsigned coefficient = 0;
    for (std::size_t total = 0; total <= term; ++total) {
      if ((total & ~term) != 0) continue;
      const auto cells = static_cast<int>(total);
      if (rule.lives(false, cells)) coefficient ^= 1;
      if (cells > 0 && rule.lives(true, cells - 1)) coefficient ^= 2;
    }
    polynomial[term] = static_cast<Coefficient>(coefficient);
  }
  return polynomial;
}

}  // namespace life
