// The changes that a user can make to a world, and the clips that copying and pasting use. Whatever
// cannot be done throws InputError.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "life/notation.h"
#include "life/watch.h"
#include "pattern/pattern_edit.h"
#include "playback/edit_history.h"

namespace life {

/// Cells that have been copied out of a world, and moved so that their box begins at (0,0).
struct Clip {
  Pattern cells;
  Size size;    ///< The size of the box, which may have dead cells at its edges.
  Rule rule{};  ///< The rule that the cells were made for.
};

/// Returns a pattern's bounds as a Box. Throws InputError if they pass 64-bit coordinates.
Box box_around(const std::optional<Bounds>& pattern);
/// Reads a clip from a text in any file format. `name` is what error messages call the text.
Clip parse_clip(std::string_view text, const std::string& name, const Watch& watch = {},
                const RulePath& rule_path = {});
/// Returns the live cells in a box as RLE. Throws InputError if there are none, or if the text
/// would pass 256 MiB.
std::string copy_text(const World& world, Box box, const Watch& watch = {});
/// Returns the clip rotated or flipped, for a world of this rule. Hexagons turn by 60 degrees.
Clip turned(const Clip& clip, Turn turn, const Rule& rule);

/// Returns the box, moved as little as is needed for it to lie within the grid.
Box moved_inside(Box box, const Grid& grid);
/// Returns where a box lies after it is turned about its centre, and moved inside the grid.
Box turned_in_place(Box box, Turn turn, const Grid& grid);

namespace edits {

/// Returns a change that draws a straight line of cells, as far as it is on the grid. State 0
/// erases, and a state that the rule lacks draws nothing.
Change stroke(Cell from, Cell to, State state, std::uint64_t gesture);
/// Returns a change that kills the cells in a box.
Change erase(Box box);
/// Returns a change that adds a clip's cells to the world's, with the clip's top left at `corner`.
/// A History or Super clip gives only its live cells to a rule that has no marks.
Change place(const Clip& clip, Cell corner);
/// Returns a change that rotates or flips the cells in a box, or with no box the whole pattern.
Change turn(std::optional<Box> box, Turn turn);

/// Returns a change that sets the rule, and the grid if one is given. Cells in states that the rule
/// lacks die. A pattern that is not all within a new grid is centred on it, and then cut to fit.
/// Under B0 the change may reset the generation to 0, or be refused: see `change_rule_and_grid`.
Change set_rule(const Rule& rule, std::optional<Grid> grid = std::nullopt);
/// Returns a change that sets the grid as `set_rule` does, and keeps the rule.
Change set_grid(const Grid& grid);

}  // namespace edits
}  // namespace life
