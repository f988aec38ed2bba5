#pragma once

#include "window/window_state.h"

class QStatusBar;

namespace life::window {

/// Keeps the generation, population, rule, speed, scale and the cell pointed at in the bar.
void fill_status_bar(QStatusBar& bar, WindowState& state);

}  // namespace life::window
