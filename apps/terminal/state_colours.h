// The colours in which the terminal shows the states of a rule.
#pragma once

#include <vector>

#include "life/world.h"

namespace life::terminal {

/// The colour number that stands for the terminal's own foreground or background.
inline constexpr int terminals_own = -1;

/// Returns the terminal's colour number for each state, given how many colours it has. No two
/// states share a colour until the terminal's colours have run out. States 0 and 1 have the
/// terminal's own colours, unless the rule has colours that the terminal can show.
std::vector<int> state_colours(const World& world, int terminal_colours);

}  // namespace life::terminal
