#pragma once

#include "window/window_state.h"

namespace life::window {

/// A plot of the population over the run, and under it a slider that goes to any generation of it.
QWidget* make_timeline(WindowState& state);

}  // namespace life::window
