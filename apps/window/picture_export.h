// The window's commands that export pictures, starting from the generation on show.
#pragma once

#include "window/window_state.h"

namespace life::window {

/// Asks for the options and a file, and writes a PNG or an SVG.
void export_picture(WindowState& state);
/// Asks for the options and a file, and writes an animated GIF.
void export_animation(WindowState& state);

}  // namespace life::window
