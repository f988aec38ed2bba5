// Proving that a pattern has settled. It has if its cells fall into objects, each periodic when run
// alone, that will never again come within reach of each other.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/objects/object_cache.h"

namespace life::objects {

/// Objects, with generations counted from when they were found. Any that are within reach of each
/// other for good are one, which ObjectCache::apgcodes divides.
using Ash = std::vector<PlacedObject>;

/// None if it has not settled, or if a period is too long.
std::optional<Ash> settled_ash(const Cells& cells, ObjectCache& cache, std::int64_t longest_period);
/// Those objects that there are, whatever is to become of them.
Ash objects_among(const Cells& cells, ObjectCache& cache, std::int64_t longest_period);

Cells cells_of(const Ash& ash, std::int64_t generation);
/// Were the objects run backwards, the last generation at which two would disturb each other, if
/// that is `earliest` or later.
std::optional<std::int64_t> last_disturbance(const Ash& ash, const Rule::Table& rule,
                                             std::int64_t earliest);
/// Whether they are within reach of each other, or will be.
bool may_meet(const PlacedObject& a, const PlacedObject& b);
/// Whether the two have one speed and direction.
bool same_velocity(const Object& a, const Object& b);

}  // namespace life::objects
