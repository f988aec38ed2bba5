// A world is a pattern together with its rule, its grid and its generation.
#pragma once

#include <string>
#include <vector>

#include "life/count.h"
#include "life/grid.h"
#include "life/pattern.h"
#include "life/rule.h"

namespace life {

/// Everything that a pattern file holds, which is all that is needed to carry on a run.
struct World {
  Pattern pattern{};                    ///< The cells. See also `background_alive`.
  Rule rule{};                          ///< The rule, which is B3/S23 by default.
  Grid grid{};                          ///< The grid, which is the infinite plane by default.
  Count generation{};                   ///< The number of the generation that `pattern` shows.
  std::string name{};                   ///< The pattern's title, which may be empty.
  std::vector<std::string> comments{};  ///< The file's lines of comment.

  /// Whether the background, the endless space around the pattern, is alive in this generation.
  ///
  /// On an infinite grid, a rule with B0 (birth with no neighbours) brings all of space alive: for
  /// ever if it also has S8, and otherwise at odd generations. As in Golly, the pattern holds the
  /// cells that differ from the background.
  [[nodiscard]] bool background_alive() const {
    return background_blinks() ? generation % 2 != 0
                               : rule.empty_space() == EmptySpace::stays_alive && !grid.is_finite();
  }
  /// Whether the background is alive at odd generations and dead at even ones.
  [[nodiscard]] bool background_blinks() const {
    return rule.empty_space() == EmptySpace::blinks && !grid.is_finite();
  }
  /// Returns the number of cells that are not in state 0. Under a History, Super or Investigator
  /// rule it counts only the live cells, and not the marks.
  [[nodiscard]] Count population() const;

  bool operator==(const World&) const = default;
};

}  // namespace life
