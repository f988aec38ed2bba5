#pragma once

#include <span>
#include <string>
#include <string_view>

#include "life/geometry.h"

namespace life {

bool is_apgcode(std::string_view text);

/// What follows the "_" of an apgcode, for these cells as they stand. They may be in any order.
std::string apgcode_body(std::span<const Cell> cells);

}  // namespace life
