// Converting patterns to and from arrays that have one byte for each cell, row after row.
#pragma once

#include <span>

#include "life/pattern.h"

namespace life::python {

/// Returns the pattern whose cells in `box` have these states.
Pattern pattern_of(std::span<const State> states, Box box);
/// Writes the states of the pattern's cells in `box` to `states`, which must start as zeros.
void fill_array(const Pattern& pattern, Box box, std::span<State> states);

}  // namespace life::python
