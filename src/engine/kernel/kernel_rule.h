// A rule in the forms that the kernels take.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/kernel/rule_polynomial.h"
#include "life/world.h"

namespace life {

/// A table in the order that table_gates-inl.h looks it up in.
struct alignas(64) PackedTable {
  std::array<std::uint8_t, 64> bytes{};
};

struct KernelRule {
  enum class Kind : std::uint8_t { life, totalistic, table };

  static constexpr std::size_t most_planes = 8;

  /// For the cells as the world holds them, so relative to any live background.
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
