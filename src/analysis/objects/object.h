#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/objects/cells.h"
#include "analysis/objects/memory_budget.h"

namespace life::objects {

/// Cells that, run alone, come back as they were, perhaps moved.
struct Object {
  /// The most cells, over all phases, that the search for a period looks at.
  static constexpr std::size_t max_cells = 1 << 21;

  /// None unless the period is `longest_period` or less.
  static std::optional<Object> of(const Cells& cells, const Rule::Table& rule,
                                  std::int64_t longest_period, const MemoryBudget& budget);

  [[nodiscard]] std::int64_t period() const { return std::ssize(phases); }
  [[nodiscard]] bool moves() const { return shift != Offset{}; }
  /// About the memory that it takes.
  [[nodiscard]] std::size_t bytes() const;
  /// Also before generation 0.
  [[nodiscard]] Cells at(std::int64_t generation) const;

  std::vector<Cells> phases;
  Offset shift;      ///< in each period
  Box hull{};        ///< if this glides at the object's speed, it always holds the object
  Cells envelope{};  ///< every cell that is ever alive, unless it moves
};

/// A bit for each way to turn or flip a pattern.
using Orientations = std::bitset<8>;
/// Those that the rule treats symmetries.
Orientations symmetries_of(const Rule::Table& rule);

/// The shortest code, among its phases and those orientations.
std::string apgcode_of(const Object& object, Orientations symmetries);
/// For an object that is too large for a code: "ov_p30".
std::string oversized_code(std::int64_t period, bool moves, const Count& population);

}  // namespace life::objects
