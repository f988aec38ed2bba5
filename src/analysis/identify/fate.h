#pragma once

#include <cstdint>

#include "life/identify.h"

namespace life {

/// Whether its cells fall into objects: it has two states, and empty space stays empty.
inline bool has_objects(const Rule& rule) {
  return rule.runnable() && rule.states() == 2 && !rule.births_from_nothing();
}

struct FateSearch {
  Count limit;
  /// It is given up past this, or four times the start's population.
  std::int64_t most_cells = 500'000;
  /// What grows then lists its engines and leftovers as objects, what settles is not dated, and
  /// only the populations' hints are followed.
  bool is_for_census = false;
};

Identity find_fate(const World& world, const FateSearch& search, const RunOptions& options,
                   const Watch& watch);

}  // namespace life
