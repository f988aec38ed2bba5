// A rule in the forms that the kernels take.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/kernel/rule_polynomial.h"
#include "life/world.h"

namespace life {

/// A table as 64 bytes. Of an index into the rule's table, the low three bits choose a bit of a
/// byte, and the rest the byte.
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

  /// For the world's own generation and the next, and so on in turn.
  std::array<PackedTable, 2> tables{};
  RulePolynomial polynomial{};  ///< unless it is of the table kind
  Kind kind = Kind::table;
  int states;
  std::size_t planes;  ///< the bits of a state
};

}  // namespace life
