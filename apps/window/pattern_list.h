#pragma once

#include "window/workbench.h"

namespace life::window {

/// The built-in patterns, with previews and a search field. Picking one makes it a stamp.
QWidget* make_pattern_list(Workbench& bench);

}  // namespace life::window
