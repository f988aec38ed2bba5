// Apgcodes, the names that the Catagolue database gives to objects, such as "xq4_153" for a glider.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "life/geometry.h"

namespace life {

/// Whether a text starts like an apgcode. This includes codes that name no cells, such as "ov_p30".
bool is_apgcode(std::string_view text);

/// Returns the part of an apgcode after a "_", for cells in their present phase and orientation.
/// They may be in any order, and none may be above or to the left of `corner`.
std::string apgcode_body(std::span<const Cell> cells, Cell corner);

}  // namespace life
