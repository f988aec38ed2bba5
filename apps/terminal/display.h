// Drawing the terminal player's screen.
#pragma once

#include "terminal/terminal_state.h"

namespace life::terminal {

/// Draws the cells, any panel over them, and the prompt, message or status on the last line.
void display(TerminalState& state);

}  // namespace life::terminal
