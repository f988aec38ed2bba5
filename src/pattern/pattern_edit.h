// Patterns changed as an editor changes them. What an edit does not touch stays shared.
#pragma once

#include <cstdint>

#include "life/geometry.h"
#include "life/pattern.h"

namespace life {

/// The cells of both. Where they meet, the state is that of `over`.
Pattern overlaid(const Pattern& under, const Pattern& over);
/// The cells of `from` that are dead in `holes`.
Pattern without(const Pattern& from, const Pattern& holes);
/// Only the cells in a state that a rule of so many states has.
Pattern within_states(const Pattern& pattern, int states);

/// The cells in odd states, all in state 1.
Pattern in_odd_states(const Pattern& pattern);

enum class Turn : std::uint8_t { clockwise, anticlockwise, left_to_right, top_to_bottom };

/// Both turn about the top-left corner of cell (0,0).
Pattern turned(const Pattern& pattern, Turn turn);
Box turned(Box box, Turn turn);

}  // namespace life
