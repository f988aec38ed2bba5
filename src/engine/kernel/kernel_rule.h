// A rule, converted into the forms that the vector kernels use.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/engine.h"
#include "engine/kernel/rule_polynomial.h"
#include "life/world.h"
#include "rule/moore_rule.h"

namespace life {

/// The 512 bits of a rule's table, in the order in which a kernel looks them up.
struct alignas(64) PackedTable {
  std::array<std::uint8_t, 64> bytes{};
};

/// A rule's table for the kernels that move down the rows of a square, packed for each way of
/// looking it up.
struct RowTable {
  PackedTable for_shuffles;  ///< See table_gates-inl.h.
  PackedTable for_permutes;  ///< See permuted_rows-inl.h.
};

/// The state of empty space on an infinite grid. See `World::background_alive`.
struct Background {
  bool alive = false;   ///< Whether it is alive in the first generation.
  bool blinks = false;  ///< Whether it changes state in every generation.
};

/// Whether the kernels can run some worlds of this rule: a MooreRule, two of those that alternate,
/// or a History rule.
bool has_bit_kernel(const Rule& rule);
/// Whether the kernels can run this world, which for a History rule must have no walls.
bool fits_bit_kernels(const World& world);
/// The `EngineType::fitness` of an engine that has only bit kernels.
inline Fitness fitness_for_bit_kernels(const World& world) {
  return fits_bit_kernels(world) ? Fitness::good : Fitness::unable;
}
/// What `EngineType::why_unsupported` returns if a rule has no bit kernel.
inline constexpr const char* needs_bit_kernel =
    "runs only History rules, and rules that are a table of 3x3 squares";

/// A rule that has a bit kernel, prepared for it.
struct KernelRule {
  /// How the next state is computed: by gates that are fixed for B3/S23, by gates that evaluate any
  /// birth/survival rule, or by looking it up.
  enum class Kind : std::uint8_t { life, totalistic, table };

  /// The most bit planes that a cell's state can need. A *plane* holds one bit of every cell's
  /// state.
  static constexpr std::size_t max_planes = 8;

  /// Prepares a rule for cells that are stored as their difference from the background.
  explicit KernelRule(const MooreRule& rule, Background background = {});
  /// Prepares a world's rule for its background. The world must fit the kernels.
  explicit KernelRule(const World& world);

  /// Whether this is a two-state birth/survival rule, for which the kernels have their fastest
  /// paths.
  [[nodiscard]] bool is_plain() const { return kind != Kind::table && states == 2; }

  /// Returns the table for a generation, which counts from the first. Even and odd generations
  /// differ only if the world alternates.
  [[nodiscard]] const RowTable& table_by_rows(int generation) const {
    return by_rows[generation % 2 == 0 ? 0 : 1];
  }

  std::array<RowTable, 2> by_rows{};  ///< The tables for kernels that move down the rows.
  PackedTable by_columns{};           ///< The table for kernels that move across the columns.
  RulePolynomial polynomial{};        ///< The rule as a polynomial, unless `kind` is `table`.
  BirthSurvival sets{};               ///< The same rule, as its numbers of neighbours.
  Kind kind = Kind::table;
  int states;          ///< The number of states that the world's cells can ever have.
  std::size_t planes;  ///< The number of bits in a state.
  /// Whether the states are those of a History rule, in which the first plane holds the live cells.
  /// Otherwise the states from 2 on are dying.
  bool has_marks = false;
};

}  // namespace life
