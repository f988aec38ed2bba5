// Apgcodes, the names that the Catagolue database gives to objects, such as "xq4_153" for a glider.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "life/geometry.h"

namespace life {

/// Whether a text starts like an apgcode. This includes codes that name no cells, such as "ov_p30".
bool is_apgcode(std::string_view text);

/// Returns the part of an apgcode after the "_", for cells in their present phase and orientation.
/// There must be at least one cell, and they may be in any order.
std::string apgcode_body(std::span<const Cell> cells);

}  // namespace life
