// Tries each network of gates on every input. This file is compiled for the plainest instruction
// set, so the three-input gate is emulated and its network is checked on any machine.
#include <bit>

#include "engine/kernel/rule_gates-inl.h"
#include "support/support.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

// Four columns of three cells: the two cells in the middle, and all their neighbours.
template <bool three_input, class Gates>
bool computes(const Gates& gates, BirthSurvival rule) {
  for (unsigned cells = 0; cells < 1U << 12; ++cells) {
    const auto cell = [&](int column, int row) {
      return hn::Set(tag, ((cells >> ((3 * column) + row)) & 1) * all_bits);
    };
    const auto sum = [&](int column) {
      return add<three_input>(cell(column, 0), cell(column, 1), cell(column, 2));
    };
    const auto shared = Gates::share(sum(1), sum(2));
    for (const int column : {1, 2}) {
      const unsigned square = (cells >> (3 * (column - 1))) & 0x1ff;
      const bool lives =
          rule.lives((square & Rule::centre_bit) != 0, std::popcount(square & ~Rule::centre_bit));
      const Word found = hn::GetLane(gates.next(shared, sum(column == 1 ? 0 : 3), cell(column, 1)));
      if (found != (lives ? all_bits : 0)) return false;
    }
  }
  return true;
}

TEST(Gates, TheTwoInputNetworkIsLife) {
  EXPECT_TRUE(computes<false>(LifeByTwoInputGates{}, conway));
}

TEST(Gates, TheThreeInputNetworkIsLife) {
  EXPECT_TRUE(computes<true>(LifeByThreeInputGates{}, conway));
  EXPECT_FALSE(computes<true>(LifeByThreeInputGates{}, {.birth = 0b100'1000, .survival = 0b1100}));
}

// The polynomial of a rule is the sum of those of its digits, so these cover every rule.
TEST(Gates, ThePolynomialIsRightForEachDigitOfARule) {
  for (unsigned digit = 0; digit <= 8; ++digit) {
    const auto set = static_cast<std::uint16_t>(1U << digit);
    for (const BirthSurvival rule : {BirthSurvival{set, 0}, BirthSurvival{0, set}}) {
      AnyRuleGates::Scratch scratch{};
      EXPECT_TRUE(computes<false>(AnyRuleGates(polynomial_of(rule), scratch), rule)) << digit;
    }
  }
}

}  // namespace
}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
