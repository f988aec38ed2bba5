#pragma once

#include "terminal/desk.h"

namespace life::terminal {

/// Draws the cells, any panel over them, and the last line.
void display(Desk& desk);

}  // namespace life::terminal
