#pragma once

#include "window/workbench.h"

class QStatusBar;

namespace life::window {

/// Keeps the generation, population, rule, speed, scale and the cell pointed at in the bar.
void fill_status_bar(QStatusBar& bar, Workbench& bench);

}  // namespace life::window
