// Finding the part of a picture that changes between two frames of an animation.
#pragma once

#include <cstddef>
#include <optional>

#include "life/pattern.h"

namespace life {

/// Returns a box within `view` around every block of 2^`level` cells a side that looks different in
/// the two patterns, or none if no block does. The box may cover only part of a block that is
/// smaller than a leaf.
std::optional<Box> box_of_differences(const Pattern& a, const Pattern& b, Box view,
                                      std::size_t level);

}  // namespace life
