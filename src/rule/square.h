// A cell's 3x3 square, as an index into a rule's table.
#pragma once

#include <bit>

#include "life/rule.h"

namespace life {

constexpr int neighbours_in(unsigned square) { return std::popcount(square & ~Rule::centre_bit); }
constexpr bool centre_of(unsigned square) { return (square & Rule::centre_bit) != 0; }

}  // namespace life
