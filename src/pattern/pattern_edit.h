// The operations that an editor needs on patterns. A result shares the nodes that did not change
// with the original.
#pragma once

#include <cstdint>
#include <functional>

#include "life/geometry.h"
#include "life/pattern.h"
#include "pattern/quadtree.h"

namespace life {

/// Returns the cells of both patterns. Where both have a cell, it has the state from `over`.
Pattern overlaid(const Pattern& under, const Pattern& over);
/// Returns the cells of `from` that are dead in `holes`.
Pattern without(const Pattern& from, const Pattern& holes);
/// Returns only the cells whose state is less than `states`.
Pattern within_states(const Pattern& pattern, int states);

/// Returns the same cells, all in this state.
Pattern in_state(const Pattern& pattern, State state);
/// Returns the cells that `choose` picks from each leaf, all in state 1.
Pattern selected(const Pattern& pattern,
                 const std::function<Tile(const quadtree::Planes&)>& choose);

/// A rotation by a quarter turn, or a reflection.
enum class Turn : std::uint8_t { clockwise, anticlockwise, left_to_right, top_to_bottom };

/// Returns the pattern rotated or reflected about the top-left corner of cell (0,0).
Pattern turned(const Pattern& pattern, Turn turn);
/// Returns the box rotated or reflected about the top-left corner of cell (0,0).
Box turned(Box box, Turn turn);

}  // namespace life
