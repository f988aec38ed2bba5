// The Game of Life, as a first course writes it. `life classroom` runs exactly this code.
//
// There are three steps: count a cell's neighbours, decide whether it lives, and do that for every
// cell. The one trap is that all cells change at the same moment. If a cell's new state were
// written straight into the grid, the next cell would count it instead of the old one. So the new
// states go into a second grid.
#pragma once

#include <cstddef>
#include <set>
#include <utility>
#include <vector>

namespace life::textbook {

/// grid[row][column] is true if that cell is alive. Both numbers start at 0.
using Grid = std::vector<std::vector<bool>>;

struct Rules {
  std::set<int> birth = {3};        ///< a dead cell comes alive with this many live neighbours
  std::set<int> survival = {2, 3};  ///< a live cell stays alive with this many
  bool dead_ring = false;           ///< the outermost rows and columns never come alive
};

/// Anything outside the grid counts as dead.
inline bool is_alive(const Grid& grid, int row, int column) {
  if (row < 0 || column < 0) return false;
  const auto r = static_cast<std::size_t>(row);
  const auto c = static_cast<std::size_t>(column);
  return r < grid.size() && c < grid[r].size() && grid[r][c];
}

/// Step 1: how many of the eight cells around this one are alive?
inline int count_neighbours(const Grid& grid, int row, int column) {
  int count = 0;
  for (int r = row - 1; r <= row + 1; ++r) {
    for (int c = column - 1; c <= column + 1; ++c) {
      const bool is_the_cell_itself = r == row && c == column;
      if (!is_the_cell_itself && is_alive(grid, r, c)) ++count;
    }
  }
  return count;
}

/// Step 2: is a cell alive in the next generation?
inline bool lives_next(bool alive_now, int neighbours, const Rules& rules) {
  if (alive_now) return rules.survival.contains(neighbours);
  return rules.birth.contains(neighbours);
}

/// Step 3: work out a whole generation. It only reads `now`, and only writes `next`.
inline Grid next_generation(const Grid& now, const Rules& rules) {
  const int rows = static_cast<int>(now.size());
  Grid next;
  for (int row = 0; row < rows; ++row) {
    const int columns = static_cast<int>(now.front().size());
    std::vector<bool> new_row;
    for (int column = 0; column < columns; ++column) {
      const bool on_ring = row == 0 || row == rows - 1 || column == 0 || column == columns - 1;
      const int neighbours = count_neighbours(now, row, column);
      const bool lives = lives_next(is_alive(now, row, column), neighbours, rules);
      new_row.push_back(lives && !(on_ring && rules.dead_ring));
    }
    next.push_back(std::move(new_row));
  }
  return next;
}

/// Only once the second grid is complete does it take the place of the first.
inline void advance(Grid& grid, const Rules& rules) { grid = next_generation(grid, rules); }

}  // namespace life::textbook
