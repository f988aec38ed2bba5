// A random start, as every front end makes it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/bits.h"
#include "life/world.h"

namespace life {

/// A fresh seed below 2^53, which survives JSON readers that use doubles.
std::uint64_t draw_seed();

struct Soup {
  Box box;
  double density = 0.5;
  std::uint64_t seed = 0;

  /// Says how to make it again.
  [[nodiscard]] std::string comment() const;
  /// The seed that such a comment names, or none for any other comment.
  static std::optional<std::uint64_t> seed_in(std::string_view comment);
};

/// Returns a box of this size whose top-left cell is the grid's origin, which is where a soup goes.
inline Box box_at_origin(Size size, const Grid& grid) {
  return {grid.origin().x, grid.origin().y, size.width, size.height};
}

/// One row of `random_soup`, which runs on to the end of its last word.
void draw_soup_row(double density, std::uint64_t seed, std::int64_t y, std::span<Word> row);

/// Throws MemoryLimitError if a soup of this size would not fit.
void require_room_for_soup(Size size, std::optional<std::uint64_t> memory);

/// The world with these cells instead of its own, and their comment.
/// Throws MemoryLimitError rather than pass the limit.
World with_soup(World world, const Soup& soup, std::optional<std::uint64_t> memory);
/// Likewise, but a finite grid is filled whole, and on any other the soup is cut to fit.
World refilled(World world, Soup soup, std::optional<std::uint64_t> memory);

}  // namespace life
