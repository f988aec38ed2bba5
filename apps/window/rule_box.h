#pragma once

#include "window/window_state.h"

namespace life::window {

/// The rule in three forms, any of which changes it: a name, text, and check boxes.
QWidget* make_rule_box(WindowState& state);

}  // namespace life::window
