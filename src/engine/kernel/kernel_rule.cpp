#include "engine/kernel/kernel_rule.h"

#include "base/bits.h"
#include "rule/alternating.h"
#include "rule/marks.h"
#include "world/live_cells.h"

namespace life {
namespace {

/// Returns the rule for the cells that differ from the background, after this many generations.
Rule::Table table_after(const Rule::Table& table, Background background, int generations) {
  const auto is_alive = [&](int later) {
    return background.alive != (background.blinks && later % 2 != 0);
  };
  const std::size_t flip = is_alive(generations) ? table.size() - 1 : 0;
  Rule::Table relative;
  for (std::size_t square = 0; square < table.size(); ++square)
    relative[square] = table[square ^ flip];
  return is_alive(generations + 1) ? ~relative : relative;
}

/// The bits of a 3x3 square that make its index in a packed table, from the most significant.
using Order = std::array<int, 9>;
constexpr Order rows_order{5, 3, 4, 2, 1, 0, 8, 7, 6};
constexpr Order permutes_order{0, 1, 2, 3, 4, 5, 6, 7, 8};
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

RowTable row_table(const Rule::Table& table) {
  return {packed(table, rows_order), packed(table, permutes_order)};
}

/// Returns the table by which a world's live cells step, so many generations from now.
MooreRule table_for(const World& world, int later) {
  if (const std::optional<MooreRule> base = without_marks(world.rule)) return *base;
  return require_moore(turn_of(world.rule, (world.generation + later) % 2 != 0));
}

}  // namespace

bool has_bit_kernel(const Rule& rule) {
  return is_history(rule) || (turn_of(rule, false).has_table() && turn_of(rule, true).has_table());
}

bool fits_bit_kernels(const World& world) {
  return has_bit_kernel(world.rule) && !has_walls(world);
}

KernelRule::KernelRule(const World& world)
    : KernelRule(table_for(world, 0), {world.background_alive(), world.background_blinks()}) {
  if (is_history(world.rule)) {
    // Only cells that start in the states from 3 to 5 are ever in one of those.
    states = world.pattern.highest_state() <= 2 ? 3 : wall_state;
    planes = state_bits(states);
    has_marks = true;
  } else if (!world.rule.has_table()) {
    by_rows[1] = row_table(table_for(world, 1).table());
    kind = Kind::table;
  }
}

KernelRule::KernelRule(const MooreRule& rule, Background background)
    : states(rule.states()), planes(state_bits(states)) {
  const MooreRule first(table_after(rule.table(), background, 0));
  by_rows = {row_table(first.table()), row_table(table_after(rule.table(), background, 1))};
  by_columns = packed(first.table(), columns_order);
  if (const auto& counts = first.birth_survival(); counts && !background.blinks) {
    sets = *counts;
    kind = sets == conway && states == 2 ? Kind::life : Kind::totalistic;
    polynomial = polynomial_of(sets);
  }
}

}  // namespace life
