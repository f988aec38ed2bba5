#pragma once

#include <span>
#include <string>

#include "life/geometry.h"

namespace life {

/// What follows the "_" of an apgcode, for these cells as they stand. They may be in any order.
std::string apgcode_body(std::span<const Cell> cells);

}  // namespace life
