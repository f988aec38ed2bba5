// What the keys and the mouse do.
#pragma once

#include "terminal/desk.h"

namespace life::terminal {

void obey(Desk& desk, Key key);
void obey(Desk& desk, const Mouse& mouse);
void obey(Desk& desk, const Paste& paste);

}  // namespace life::terminal
