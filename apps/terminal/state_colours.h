// The colours in which the terminal shows the dying states of a Generations rule.
#pragma once

#include <vector>

#include "life/world.h"

namespace life::terminal {

/// Returns the terminal's colour number for each state from 2 on, given how many colours it has. No
/// two states share a colour until the terminal's colours have run out.
std::vector<int> state_colours(const World& world, int terminal_colours);

}  // namespace life::terminal
