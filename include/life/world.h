#pragma once

#include <string>
#include <vector>

#include "life/count.h"
#include "life/grid.h"
#include "life/pattern.h"
#include "life/rule.h"

namespace life {

/// Everything that a file holds, and all that is needed to carry on a run.
struct World {
  Pattern pattern{};
  Rule rule{};
  Grid grid{};
  Count generation{};
  std::string name{};
  std::vector<std::string> comments{};

  /// On an infinite grid, a rule with B0 brings all of space alive: for ever if it also has S8, and
  /// otherwise at odd generations. As in Golly, the pattern holds the cells that differ from that
  /// background.
  [[nodiscard]] bool background_alive() const {
    return background_blinks() ? generation % 2 != 0
                               : rule.births_from_nothing() && !grid.is_finite();
  }
  [[nodiscard]] bool background_blinks() const {
    return rule.births_from_nothing() && !grid.is_finite() &&
           !rule.table()[rule.table().size() - 1];
  }

  bool operator==(const World&) const = default;
};

}  // namespace life
