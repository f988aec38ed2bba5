#pragma once

#include <vector>

#include "life/world.h"

namespace life::terminal {

/// The terminal's number for the colour of each state from 2 on, given how many colours it has.
/// No two states share a colour until the terminal's colours have run out.
std::vector<int> state_colours(const World& world, int terminal_colours);

}  // namespace life::terminal
