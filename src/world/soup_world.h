// Filling a world with a soup (random cells), within a memory limit, and recording its seed.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/bits.h"
#include "life/world.h"

namespace life {

/// Returns a fresh random seed. It is below 2^53, so that it survives JSON readers that use
/// doubles.
std::uint64_t draw_seed();

/// The arguments of `random_soup`, which are all that is needed to make a soup again.
struct Soup {
  Box box;
  double density = 0.5;
  std::uint64_t seed = 0;

  /// Returns the comment that records the soup's density and seed in a saved file.
  [[nodiscard]] std::string comment() const;
  /// Returns the seed in a text that `comment` made, or none for any other text.
  static std::optional<std::uint64_t> seed_in(std::string_view comment);
};

/// Returns a box of this size whose top-left cell is the grid's origin, which is where a soup goes.
inline Box box_at_origin(Size size, const Grid& grid) {
  return {grid.origin().x, grid.origin().y, size.width, size.height};
}

/// Fills `row` with row `y` of `random_soup`, counted from the top of the soup, at one bit a cell.
/// Every bit is filled, so the caller masks those of the last word that are beyond its width.
void draw_soup_row(double density, std::uint64_t seed, std::int64_t y, std::span<Word> row);

/// Throws MemoryLimitError if a soup of this size would not fit.
void require_room_for_soup(Size size, std::optional<std::uint64_t> memory);

/// Returns the world with the soup's cells and comment instead of its own. Throws MemoryLimitError
/// if they would not fit in `memory` bytes, which is by default half of what is available.
World with_soup(World world, const Soup& soup, std::optional<std::uint64_t> memory);
/// Returns the world with a new soup, as `with_soup` does, but suits the soup's box to the grid: a
/// finite grid is filled whole, and on any other the box is cut to fit.
World refilled(World world, Soup soup, std::optional<std::uint64_t> memory);

}  // namespace life
