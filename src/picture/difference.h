#pragma once

#include <cstddef>
#include <optional>

#include "life/pattern.h"

namespace life {

/// A box within `view` that holds every block of 2^`level` cells a side that looks different in two
/// patterns, or none if no block does. Small blocks may be held only in part.
std::optional<Box> box_of_differences(const Pattern& a, const Pattern& b, Box view,
                                      std::size_t level);

}  // namespace life
