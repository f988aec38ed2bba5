#pragma once

#include "window/workbench.h"

namespace life::window {

/// The rule in three forms, any of which changes it: a name, text, and check boxes.
QWidget* make_rule_box(Workbench& bench);

}  // namespace life::window
