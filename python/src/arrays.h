// Patterns to and from arrays of a byte a cell, row after row.
#pragma once

#include <span>

#include "life/pattern.h"

namespace life::python {

Pattern pattern_of(std::span<const State> states, Box box);
/// `states` must start as zeros.
void fill_array(const Pattern& pattern, Box box, std::span<State> states);

}  // namespace life::python
