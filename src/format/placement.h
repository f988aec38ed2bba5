// Decides where the cells that a reader drew go on the grid, and explains why if they do not fit.
// This is the same for every format.
#pragma once

#include <functional>

#include "format/codec.h"

namespace life {

/// Reads the text once more, and shows each run of cells to the inspector.
using Reread = std::function<void(const CellSink::Inspector&)>;

/// Returns the shift that puts a drawing, whose live cells have these bounds, on `file.world.grid`.
/// It may add a note to `file`. If a cell falls outside the grid, this calls `reread` to find the
/// first such cell in the text, and throws MisfitError there. `base` is `ReadOptions::base`.
Offset place_drawing(const Source& source, ParsedFile& file, const Bounds& cells, int base,
                     const Reread& reread);

/// Throws MisfitError unless a tree, which is already in place, lies inside `file.world.grid`.
void require_tree_fits(const Source& source, const ParsedFile& file, const ParsedTree& tree);

}  // namespace life
