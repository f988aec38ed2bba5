// The orientations and phases in which a pattern is looked for.
#pragma once

#include <cstdint>
#include <vector>

#include "life/matching.h"

namespace life {

/// A pattern after `phase` generations and then a transform.
struct Form {
  Pattern cells;
  Transform transform = Transform::identity;
  std::int64_t phase = 0;
};

/// Returns the forms that differ by more than their place, the earliest phase first.
std::vector<Form> forms_of(const Pattern& pattern, const Rule& rule, Likeness likeness,
                           const Watch& watch);

}  // namespace life
