// Turning a world's cells, and finding and replacing one pattern within another.
#pragma once

#include <cstdint>
#include <vector>

#include "life/watch.h"
#include "life/world.h"

namespace life {

/// Returns the world with its cells rotated or reflected about (0,0), or along a finite side about
/// the grid's middle. Under a rule with that symmetry, this commutes with running the world. Throws
/// InputError if the transform changes the grid's size, or a seam is shifted, mirrored or turned.
[[nodiscard]] World transformed(World world, Transform transform);

/// The other forms in which a pattern counts as the same.
struct Likeness {
  /// Whether it may be rotated or reflected, in the ways that leave the rule unchanged.
  bool any_orientation = false;
  /// Whether it may be in a later phase. It must then repeat, from its start, within 10,000
  /// generations on the plane.
  bool any_phase = false;
};

/// An occurrence of a pattern: that pattern, run for `phase` generations, transformed, and moved.
struct Match {
  Offset offset;
  Transform transform = Transform::identity;
  std::int64_t phase = 0;
  bool operator==(const Match&) const = default;
};

/// Returns the places where `sought` stands alone in the world, which means that no other cell
/// touches it. They are in the reading order of their first cells, and no two are the same cells.
/// The time follows the number of the world's cells.
///
/// Throws InputError if `sought` is empty or has over 10^6 cells, if the world has over 10^9, or if
/// the grid has a shifted, mirrored or turned seam. Throws Cancelled if it is stopped.
[[nodiscard]] std::vector<Match> find_matches(const World& world, const Pattern& sought,
                                              Likeness likeness = {}, const Watch& watch = {});

/// Returns the world with each match of `sought` replaced by `replacement`, which is run,
/// transformed and moved in the same way. Of matches that share cells, only the first is replaced.
/// Throws as `find_matches` does, and throws InputError if a cell would be outside the grid.
[[nodiscard]] World replaced(const World& world, const Pattern& sought, const Pattern& replacement,
                             Likeness likeness = {}, const Watch& watch = {});

/// Returns one chosen form of the world's cells, with its bounding box at (0,0). Patterns that are
/// alike, wherever they are, have the same one. It throws as `find_matches` does for `sought`.
[[nodiscard]] Pattern canonical_form(const World& world, Likeness likeness,
                                     const Watch& watch = {});

}  // namespace life
