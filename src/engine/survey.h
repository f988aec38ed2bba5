// Counting cells and finding their bounding box, which the engines do in one pass.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/bits.h"
#include "life/geometry.h"

namespace life {

/// The population and the bounding box of some cells.
struct Survey {
  /// Includes another group of cells, whose box is first shifted by `moved`.
  void add(const Survey& part, Offset moved = {}) {
    if (!part.bounds) return;
    const auto [x, y, width, height] = *part.bounds;
    const Box box{x + moved.dx, y + moved.dy, width, height};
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

}  // namespace life
