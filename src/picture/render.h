// Turning the cells of a world into pixels. Every front end and picture file draws through this.
#pragma once

#include "life/world.h"
#include "picture/ink.h"
#include "picture/viewport.h"

namespace life {

/// Returns the pixels that the viewport shows of a world. The first `line_width` pixels of each
/// cell are a grid line, if cells are large enough to spare them.
Raster render(const World& world, const Viewport& viewport, int line_width = 0);

}  // namespace life
