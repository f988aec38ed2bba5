#pragma once

#include "window/workbench.h"

namespace life::window {

/// Both ask for the options and a file, and start from the generation on show.
void export_picture(Workbench& bench);
void export_animation(Workbench& bench);

}  // namespace life::window
