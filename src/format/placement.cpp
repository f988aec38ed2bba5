#include "format/placement.h"

#include <fmt/format.h>

#include <algorithm>

#include "life/notation.h"
#include "rule/family.h"
#include "world/grid_text.h"

namespace life {
namespace {

Bounds placed_at(Box box, Offset by) {
  return {Count(box.x) + by.dx, Count(box.y) + by.dy, box.width, box.height};
}

bool fits(const Bounds& cells, const Grid& grid) {
  const std::optional<Box> box = cells.to_box();
  return box && grid.box().contains(*box);
}

// Returns the shift that centres a box of this size, whose corner is (0,0). On the plane, a box
// stays where it is.
Offset centring_shift(Size size, const Grid& grid) {
  return grid.is_plane() ? Offset{} : Offset{-(size.width / 2), -(size.height / 2)};
}

// Under a Margolus rule, a drawing's first cell is the corner of a block. This rounds a shift to
// keep it so.
Offset on_blocks(Offset shift, const World& world) {
  if (lattice_of(world.rule) != Lattice::blocks) return shift;
  const Parity parity = Parity::at((Cell{} + shift) - world.grid.origin());
  return {shift.dx - (parity.odd_column ? 1 : 0), shift.dy - (parity.odd_row ? 1 : 0)};
}

// Returns the shift from the drawing's coordinates to the grid's, whether or not the cells then
// fit. `cells` is the bounding box of the drawing's live cells.
Offset choose_shift(ParsedFile& file, Box cells, int base) {
  const Grid& grid = file.world.grid;
  if (file.position) return *file.position - Cell{};
  if (grid.is_finite() && file.board_size == grid.frame().size())
    return grid.frame().corner() - Cell{};
  if (file.counts_from_corner) return grid.origin() - Cell{base, base};

  // Golly centres a drawing by its drawn size, or puts it in the grid's corner if that is too
  // large.
  const Size drawn = file.drawn_size;
  const Box room = grid.box();
  const bool centred = drawn.width > 0 && drawn.height > 0 && drawn.width <= room.width &&
                       drawn.height <= room.height;
  const Offset as_in_golly =
      on_blocks(centring_shift(centred ? drawn : grid.size(), grid), file.world);
  if (fits(placed_at(cells, as_in_golly), grid)) return as_in_golly;

  const Offset by_cells =
      on_blocks((Cell{} + centring_shift(cells.size(), grid)) - cells.corner(), file.world);
  if (fits(placed_at(cells, by_cells), grid)) {
    file.add_note(
        "as drawn, the pattern sticks out of the grid, so it was centred by its live cells");
  }
  return by_cells;
}

// Returns a size of grid that would hold the placed cells. It is never smaller than the present
// grid, and is square if that is.
std::optional<Size> fitting_size(const ParsedFile& file, const Bounds& placed) {
  const Grid& grid = file.world.grid;
  if (!grid.is_finite()) return std::nullopt;
  const Box frame = grid.frame();
  const std::int64_t ring = grid.box().x - frame.x;
  const auto side = [&](const Count& first, const Count& length, std::int64_t edge) -> Count {
    if (file.counts_from_corner) {
      // No grid is large enough for a cell that comes before the first row or column.
      return first < edge + ring ? Count(max_coordinate) : first + length - edge + ring;
    }
    // A grid grows about its centre, so a fixed position needs twice its distance from there.
    return (file.position ? std::max(first * -2, ((first + length) * 2) - 1) : length) + (2 * ring);
  };
  Count width = std::max<Count>(frame.width, side(placed.x, placed.width, frame.x));
  Count height = std::max<Count>(frame.height, side(placed.y, placed.height, frame.y));
  if (frame.width == frame.height) width = height = std::max(width, height);
  if (std::max(width, height) > Grid::max_side) return std::nullopt;
  return Size{width.to_int64().value_or(0), height.to_int64().value_or(0)};
}

std::string explain_position(const Bounds& placed, const Grid& grid) {
  return fmt::format("at its recorded position ({}, {}), the {}x{} pattern does not fit {}",
                     placed.x.to_string(), placed.y.to_string(), placed.width.to_string(),
                     placed.height.to_string(), describe(grid));
}

// Explains which of the numbers in a pair, `written`, puts its cell outside the grid.
std::string explain_pair(Cell written, Offset shift, const Grid& grid, int base) {
  const std::string size = grid.is_finite() ? to_string(grid.frame().size()) : grid_suffix(grid);
  const Cell cell = written + shift;
  const bool row_is_out = cell.y < grid.box().y || cell.y >= grid.box().bottom();
  const std::int64_t number = row_is_out ? written.y : written.x;
  const std::string what = fmt::format("{} {}", row_is_out ? "row" : "column", number);
  if (grid.frame().contains(cell))
    return fmt::format("{} is on the dead ring of the {} grid", what, size);
  return fmt::format("{} is outside the {} grid{}", what, size,
                     number < base ? fmt::format(", which starts at {}", base) : "");
}

}  // namespace

Offset place_drawing(const Source& source, ParsedFile& file, const Bounds& cells, int base,
                     const Reread& reread) {
  const Grid& grid = file.world.grid;
  const Box box = cells.to_box().value_or(everywhere);
  const Offset shift = choose_shift(file, box, base);
  const Bounds placed = placed_at(box, shift);
  if (fits(placed, grid)) return shift;

  const auto explain = [&](const Run& run) {
    if (file.position) return explain_position(placed, grid);
    if (file.counts_from_corner) return explain_pair(run.start, shift, grid, base);
    return fmt::format("the {} pattern does not fit {}", to_string(box.size()), describe(grid));
  };
  reread([&](const Run& run, std::string_view where) {
    if (fits(placed_at({run.start.x, run.start.y, run.length, 1}, shift), grid)) return;
    if (grid.is_plane()) source.fail(where, "this cell is beyond 64-bit coordinates");
    throw MisfitError(source.locate(where), explain(run), fitting_size(file, placed));
  });
  return shift;
}

void require_tree_fits(const Source& source, const ParsedFile& file, const ParsedTree& tree) {
  const Grid& grid = file.world.grid;
  if (grid.is_plane()) return;  // On the plane, a tree may reach beyond 64-bit coordinates.
  const std::optional<Bounds> cells = tree.pattern.bounds();
  if (!cells || fits(*cells, grid)) return;
  throw MisfitError(source.locate(tree.root_text), explain_position(*cells, grid),
                    fitting_size(file, *cells));
}

}  // namespace life
