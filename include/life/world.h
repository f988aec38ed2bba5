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
  /// On an infinite grid, a rule with B0 brings all of space alive. The pattern then holds the
  /// cells that differ from that background.
  bool background_alive = false;
  std::string name{};
  std::vector<std::string> comments{};

  bool operator==(const World&) const = default;
};

}  // namespace life
