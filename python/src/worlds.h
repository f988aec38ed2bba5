// Worlds as the Python package makes and changes them. Each throws InputError rather than give one
// with a cell that its rule or grid has no room for.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "life/files.h"

namespace life::python {

using MaybeText = std::optional<std::string>;
using Notes = std::vector<std::string>;

ReadOptions read_options(const MaybeText& rule, std::optional<Size> size, const MaybeText& edges);
World blank_world(const MaybeText& rule, std::optional<Size> size, const MaybeText& edges);
/// For cells that fill a rectangle of this size: with edges, that is the grid.
World blank_world_around(Size size, const MaybeText& rule, const MaybeText& edges);
/// Where those cells go.
Box box_for(Size size, const Grid& grid);

World with_cells(World world, Pattern cells);
std::pair<World, Notes> with_rule(World world, const std::string& rule);
World shifted(const World& world, Offset by);
World rotated(const World& world, int quarter_turns);
World flipped(const World& world, bool left_to_right);
/// The other's cells, if the two can be combined.
const Pattern& cells_to_combine(const World& world, const World& other);

/// The region if there is one, or else the grid, or the bounding box.
Box view_of(const World& world, std::optional<Box> region);
/// Throws MemoryLimitError.
void require_memory(const std::string& subject, double bytes);

}  // namespace life::python
