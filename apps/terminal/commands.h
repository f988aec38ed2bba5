// What the keys, the mouse and pasting do in the terminal player. A command that fails throws.
#pragma once

#include "terminal/terminal_state.h"

namespace life::terminal {

/// Gives a key to the prompt if there is one, and otherwise runs the command that it is bound to.
void handle_input(TerminalState& state, Key key);
/// Draws with a click or a drag, and zooms with the wheel.
void handle_input(TerminalState& state, const Mouse& mouse);
/// Adds pasted text to the prompt's answer if there is a prompt, and otherwise opens it as a
/// pattern.
void handle_input(TerminalState& state, const Paste& paste);

}  // namespace life::terminal
