// The rotations and reflections of a rule's 3x3 squares.
#pragma once

#include <vector>

#include "life/geometry.h"
#include "life/rule.h"

namespace life {

/// Returns a square, given as an index into a rule's table, after a transform about its centre.
unsigned transformed_square(unsigned square, Transform transform);

/// Returns the transforms that leave a table of 3x3 squares unchanged. For a rule of any other
/// family, it returns all eight.
std::vector<Transform> symmetries_of(const Rule& rule);

}  // namespace life
