#include "engine/kernel/kernel_rule.h"

#include "base/bits.h"

namespace life {
namespace {

/// What happens to the cells that differ from the background, from one generation to the next.
Rule::Table table_after(const World& world, int generations) {
  const auto background = [&](int later) {
    return world.background_alive() != (world.background_blinks() && later % 2 != 0);
  };
  const Rule::Table& table = world.rule.table();
  const std::size_t flip = background(generations) ? table.size() - 1 : 0;
  Rule::Table relative;
  for (std::size_t square = 0; square < table.size(); ++square)
    relative[square] = table[square ^ flip];
  return background(generations + 1) ? ~relative : relative;
}

/// The bits of a square that make its place in a packed table, from the highest.
using Order = std::array<int, 9>;
constexpr Order rows_order{5, 3, 4, 2, 1, 0, 8, 7, 6};
constexpr Order columns_order{7, 1, 4, 6, 3, 0, 8, 5, 2};

PackedTable packed(const Rule::Table& table, const Order& order) {
  PackedTable result;
  for (std::size_t square = 0; square < table.size(); ++square) {
    std::size_t place = 0;
    for (const int bit : order) place = (2 * place) + ((square >> bit) & 1);
    result.bytes[place / 8] |= static_cast<std::uint8_t>(table[square] ? 1U << (place % 8) : 0U);
  }
  return result;
}

}  // namespace

KernelRule::KernelRule(const World& world)
    : states(world.rule.states()), planes(state_bits(states)) {
  const Rule first(table_after(world, 0));
  by_rows = {packed(first.table(), rows_order), packed(table_after(world, 1), rows_order)};
  by_columns = packed(first.table(), columns_order);
  if (const auto& sets = first.birth_survival(); sets && !world.background_blinks()) {
    kind = *sets == conway && states == 2 ? Kind::life : Kind::totalistic;
    polynomial = polynomial_of(*sets);
  }
}

}  // namespace life
