// A rule in the forms that the kernels take.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/kernel/rule_polynomial.h"
#include "life/world.h"
#include "rule/moore_rule.h"

namespace life {

/// A table in the order that table_gates-inl.h looks it up in.
struct alignas(64) PackedTable {
  std::array<std::uint8_t, 64> bytes{};
};

/// The state of empty space on an infinite grid. See `World::background_alive`.
struct Background {
  bool alive = false;   ///< Whether it is alive in the first generation.
  bool blinks = false;  ///< Whether it changes state in every generation.
};

struct KernelRule {
  enum class Kind : std::uint8_t { life, totalistic, table };

  static constexpr std::size_t max_planes = 8;

  /// Prepares a rule for cells that are stored as their difference from the background.
  explicit KernelRule(const MooreRule& rule, Background background = {});
  /// Prepares a world's rule for its background. Throws InputError unless it is a MooreRule.
  explicit KernelRule(const World& world);

  /// Whether it is a two-state birth/survival rule, for which there are the fastest paths.
  [[nodiscard]] bool is_plain() const { return kind != Kind::table && states == 2; }

  /// Generations count from the world's own. They differ only if the background blinks.
  [[nodiscard]] const PackedTable& table_by_rows(int generation) const {
    return by_rows[generation % 2 == 0 ? 0 : 1];
  }

  std::array<PackedTable, 2> by_rows{};
  PackedTable by_columns{};
  RulePolynomial polynomial{};  ///< unless it is of the table kind
  Kind kind = Kind::table;
  int states;
  std::size_t planes;  ///< the bits of a state
};

}  // namespace life
