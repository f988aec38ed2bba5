#pragma once

#include "terminal/terminal_state.h"

namespace life::terminal {

/// Draws the cells, any panel over them, and the last line.
void display(TerminalState& state);

}  // namespace life::terminal
