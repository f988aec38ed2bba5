#include "engine/kernel/kernel_rule.h"

#include "core/bits.h"

namespace life {
namespace {

/// What happens to the cells that differ from the background, from one generation to the next.
Rule::Table table_after(const World& world, int generations) {
  const auto background = [&](int later) {
    return World{.rule = world.rule, .grid = world.grid, .generation = world.generation + later}
        .background_alive();
  };
  const Rule::Table& table = world.rule.table();
  const std::size_t flip = background(generations) ? table.size() - 1 : 0;
  Rule::Table relative;
  for (std::size_t square = 0; square < table.size(); ++square)
    relative[square] = table[square ^ flip];
  return background(generations + 1) ? ~relative : relative;
}

PackedTable packed(const Rule::Table& table) {
  PackedTable result;
  for (std::size_t square = 0; square < table.size(); ++square)
    result.bytes[square / 8] |= static_cast<std::uint8_t>(table[square] ? 1U << (square % 8) : 0U);
  return result;
}

}  // namespace

KernelRule::KernelRule(const World& world)
    : states(world.rule.states()), planes(state_bits(states)) {
  const Rule first(table_after(world, 0));
  tables = {packed(first.table()), packed(table_after(world, 1))};
  if (const auto& sets = first.birth_survival(); sets && !world.background_blinks()) {
    kind = *sets == conway && states == 2 ? Kind::life : Kind::totalistic;
    polynomial = polynomial_of(*sets);
  }
}

}  // namespace life
