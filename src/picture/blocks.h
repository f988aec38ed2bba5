#pragma once

#include <cstddef>

#include "life/count.h"
#include "life/pattern.h"
#include "picture/ink.h"

namespace life {

/// A rectangle of blocks that are 2^level cells a side.
struct BlockRange {
  Count x;  ///< of the first, in blocks
  Count y;
  int columns = 0;
  int rows = 0;
  std::size_t level = 0;
};

/// An ink for each block: a cell's state, or a larger block's density.
Raster shade_blocks(const Pattern& pattern, const BlockRange& range);

}  // namespace life
