#pragma once

#include "window/window_state.h"

namespace life::window {

/// The built-in patterns, with previews and a search field. Picking one makes it a stamp.
QWidget* make_pattern_list(WindowState& state);

}  // namespace life::window
