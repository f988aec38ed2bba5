#pragma once

#include "window/window_state.h"

namespace life::window {

/// Both ask for the options and a file, and start from the generation on show.
void export_picture(WindowState& state);
void export_animation(WindowState& state);

}  // namespace life::window
