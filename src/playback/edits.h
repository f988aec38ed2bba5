// The changes that a user can make to a world. One that cannot be made throws InputError.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "life/watch.h"
#include "pattern/pattern_edit.h"
#include "playback/edit_history.h"

namespace life {

/// Cells that have been lifted out of a world. Their box begins at (0,0).
struct Clip {
  Pattern cells;
  Size size;
  Rule rule{};  ///< that they were made for
};

/// Throws InputError for a pattern that reaches beyond 64-bit coordinates.
Box box_around(const std::optional<Bounds>& pattern);
/// Reads any format that a file may have.
Clip parse_clip(std::string_view text, const std::string& name, const Watch& watch = {});
/// The cells in a box, as RLE.
std::string copy_text(const World& world, Box box, const Watch& watch = {});
Clip turned(const Clip& clip, Turn turn);

/// The nearest place where the box lies within the grid.
Box moved_inside(Box box, const Grid& grid);
/// Where a box is after a turn about its centre.
Box turned_in_place(Box box, Turn turn, const Grid& grid);

namespace edits {

/// A straight line of live or dead cells. What is outside the grid is left out.
Change stroke(Cell from, Cell to, bool alive, std::uint64_t gesture);
Change erase(Box box);
/// Adds the clip's cells to those that are there.
Change place(const Clip& clip, Cell corner);
/// With no box, the whole pattern turns.
Change turn(std::optional<Box> box, Turn turn);

/// Cells in states that the rule lacks die. A pattern that is not all within a new grid is
/// centred on it, and then cut to fit. Under B0 these may reset the generation to 0, or be refused:
/// see `change_rule_and_grid`.
Change set_rule(const Rule& rule, std::optional<Grid> grid = std::nullopt);
Change set_grid(const Grid& grid);

}  // namespace edits
}  // namespace life
