// Counting cells and finding their bounding box, which the engines do in one pass.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/bits.h"
#include "life/geometry.h"
#include "world/live_cells.h"

namespace life {

/// The population and the bounding box of some cells.
struct Survey {
  /// Includes another group of cells, whose box is first moved by `shift`.
  void add(const Survey& part, Offset shift = {}) {
    if (!part.bounds) return;
    const Box box = moved(*part.bounds, shift);
    population += part.population;
    bounds = enclosing(bounds.value_or(box), box);
  }
  /// Returns `bounds` in the form that `Engine::bounds` gives.
  [[nodiscard]] std::optional<Bounds> to_bounds() const {
    return bounds ? std::optional(Bounds::of(*bounds)) : std::nullopt;
  }

  std::uint64_t population = 0;
  std::optional<Box> bounds;  ///< The box around the cells, or none if there are no cells.
};

/// Returns the box around the cells of a square, given a bit for each occupied column and row.
constexpr Box box_around(Word columns, Word rows) {
  const int x = std::countr_zero(columns);
  const int y = std::countr_zero(rows);
  return {x, y, word_bits - std::countl_zero(columns) - x, word_bits - std::countl_zero(rows) - y};
}

/// Returns the box around the cells of a tile, which must not be empty.
constexpr Box box_around(const Tile& cells) {
  Word columns = 0;
  Word rows = 0;
  for (std::size_t row = 0; row < cells.size(); ++row) {
    columns |= cells[row];
    rows |= Word{cells[row] != 0} << row;
  }
  return box_around(columns, rows);
}

/// Returns the number of counted cells in a leaf that is not empty, and the box around all its
/// cells.
inline Survey survey_of(const quadtree::Planes& planes, Counted counted) {
  return {count_bits(counted_cells(planes, counted)), box_around(planes.occupied())};
}

}  // namespace life
