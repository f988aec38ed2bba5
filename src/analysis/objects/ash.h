// Proving that a pattern has settled. It has settled if its cells can be divided into objects that
// are each periodic when run alone, and that will never again be close enough to interact.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/objects/object_cache.h"

namespace life::objects {

/// The objects that remain when a pattern has settled, which Life enthusiasts call ash. Generation
/// 0 is when they were found. Objects that stay within interaction range of each other are one
/// entry here, which `ObjectCache::apgcodes` divides.
using Ash = std::vector<PlacedObject>;

/// Returns the ash that the cells consist of. Returns none if they have not settled, or if an
/// object's period is above `longest_period`.
std::optional<Ash> settled_ash(const Cells& cells, ObjectCache& cache, std::int64_t longest_period);
/// Returns the ash in the same way, given the object that each of the cells' groups forms.
std::optional<Ash> settled_ash(Ash groups, ObjectCache& cache, std::int64_t longest_period);
/// Returns the periodic objects among the cells, even if they will collide. Other cells are
/// ignored.
Ash objects_among(const Cells& cells, ObjectCache& cache, std::int64_t longest_period);

/// Returns the cells of all the objects at a generation, which may be negative.
Cells cells_of(const Ash& ash, std::int64_t generation);
/// Runs the objects backwards, and returns the last generation at which two of them would have
/// disturbed each other. Returns none if that did not happen at `earliest` or later.
std::optional<std::int64_t> last_disturbance(const Ash& ash, const Rule::Table& rule,
                                             std::int64_t earliest);
/// Whether two objects are within interaction range of each other, or ever will be.
bool may_meet(const PlacedObject& a, const PlacedObject& b);
/// Whether two objects have the same speed and direction.
bool same_velocity(const Object& a, const Object& b);

}  // namespace life::objects
