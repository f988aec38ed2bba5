// The cells of the tiled engine, in tiles that exist only where there are cells.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/engine.h"
#include "engine/survey.h"
#include "engine/tiled/rectangles.h"
#include "pattern/pattern_builder.h"

namespace life::tiled {

/// Which of a tile's two copies is meant: 0 for even generations of the run, and 1 for odd ones.
using Phase = std::size_t;

/// A rectangle of cells, one byte each, in the present generation and the one before.
struct CellTile {
  /// Returns the cells of one phase, from this cell of the tile on.
  [[nodiscard]] Rows<State> rows(Phase phase, Cell from) {
    return Rows<State>{cells[phase].data(), static_cast<std::size_t>(box.width)}.from(from -
                                                                                      box.corner());
  }

  Box box;
  std::array<std::vector<State>, 2> cells;
  Box awake{};    ///< The cells that the next step must compute. It may be empty.
  Box changed{};  ///< The cells that the latest step made different from two generations before.
  bool is_listed = false;  ///< Whether the tile is in the engine's list of jobs.
  std::array<std::optional<Survey>, 2> surveys{};  ///< Each phase's survey, if it is up to date.
};

/// The tiles that exist, in a hash table. All other space is empty in both phases.
class Tiles {
 public:
  /// Makes no tiles yet. Their size suits a rule with this range.
  Tiles(const Grid& grid, int range, int states, const Resources& resources);

  /// Returns the size of the tiles for a rule with this range.
  static Size size_for(int range);

  /// Visits the corner of each tile that a box of the grid overlaps, and the part that they share.
  void for_each_part(Box box, const auto& visit) const {
    const Cell first{box.x - floor_mod(box.x - origin_.x, size_.width),
                     box.y - floor_mod(box.y - origin_.y, size_.height)};
    for (std::int64_t y = first.y; y < box.bottom(); y += size_.height) {
      for (std::int64_t x = first.x; x < box.right(); x += size_.width)
        visit(Cell{x, y}, intersection(box, {x, y, size_.width, size_.height}));
    }
  }

  /// Returns the tile with this corner, or null. Threads may call this at once.
  [[nodiscard]] CellTile* find(Cell corner);
  /// Returns the tile with this corner, making it if need be. Throws ResourceError if it cannot.
  CellTile& at(Cell corner);
  /// Frees a tile if it is empty in both phases.
  void remove_if_empty(const CellTile& tile);

  /// Copies a pattern into phase 0, and returns a box for each tile, which together hold its cells.
  std::vector<Box> write(const Pattern& pattern);
  /// Returns the cells of one phase that are in a region.
  [[nodiscard]] Pattern read(Phase phase, Box region) const;
  /// Returns the number of counted cells in one phase, and the box around all its cells.
  [[nodiscard]] Survey survey(Phase phase, Counted counted);

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

 private:
  Box room_;
  Cell origin_;
  Size size_;
  std::size_t planes_;
  Resources resources_;
  std::unordered_map<Cell, CellTile, CellHash> map_;
  std::uint64_t bytes_ = 0;
};

}  // namespace life::tiled
