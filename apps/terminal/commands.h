// What the keys and the mouse do.
#pragma once

#include "terminal/terminal_state.h"

namespace life::terminal {

void handle_input(TerminalState& state, Key key);
void handle_input(TerminalState& state, const Mouse& mouse);
void handle_input(TerminalState& state, const Paste& paste);

}  // namespace life::terminal
