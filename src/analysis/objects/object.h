// Objects, which are still lifes, oscillators and spaceships, and their apgcodes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/objects/cells.h"
#include "analysis/objects/course.h"
#include "life/pattern.h"

namespace life::objects {

/// A group of cells that repeats when it is run alone, perhaps in a new position.
struct Object {
  /// The most cells, over all phases, that the search for a period looks at.
  static constexpr std::size_t max_cells = 1 << 21;

  /// Returns the object that the cells form, or none unless they repeat within `longest_period`
  /// generations.
  static std::optional<Object> of(const Cells& cells, const Rule::Table& rule,
                                  std::int64_t longest_period, const MemoryBudget& budget);

  [[nodiscard]] std::int64_t period() const { return std::ssize(phases); }
  [[nodiscard]] bool moves() const { return shift != Offset{}; }
  [[nodiscard]] Motion motion() const { return {period(), shift}; }
  /// Returns the approximate memory that the object takes.
  [[nodiscard]] std::size_t bytes() const;
  /// Returns the live cells at a generation, which may be negative.
  [[nodiscard]] Cells at(std::int64_t generation) const;

  std::vector<Cells> phases;  ///< The live cells in each generation of the first period.
  Offset shift;               ///< How far the object moves in each period.
  Box hull{};                 ///< See `Course::hull`.
  Cells envelope{};  ///< Every cell that is alive in some phase. It is empty for a spaceship.
};

/// Returns the object's apgcode, which is the shortest code among its phases in these orientations.
std::string apgcode_of(const Object& object, std::span<const Transform> symmetries);
/// Returns the apgcode of an object of a Generations rule, given its phases.
std::string apgcode_of(std::span<const Pattern> phases, bool moves, const Rule& rule);
/// Returns the code for an object that is too large for an apgcode, such as "ov_p30".
std::string oversized_code(std::int64_t period, bool moves, const Count& population);

}  // namespace life::objects
