#pragma once

#include "life/world.h"
#include "picture/ink.h"
#include "picture/viewport.h"

namespace life {

/// What the viewport shows of a world. The first `line_width` pixels of a cell are a grid line, if
/// cells are large enough to spare them.
Raster render(const World& world, const Viewport& viewport, int line_width = 0);

}  // namespace life
