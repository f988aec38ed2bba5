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
/// entry here, which `ObjectCache::parts` divides.
using Ash = std::vector<PlacedObject>;

/// The longest period of the objects that soups commonly leave.
inline constexpr std::int64_t usual_longest_period = 32;
/// The widest gap across which the pieces of an object are looked for.
inline constexpr std::int64_t usual_widest_gap = 64;

/// Returns the ash that the cells consist of. Returns none if they have not settled, or if an
/// object's period is above `longest_period`.
std::optional<Ash> settled_ash(const Cells& cells, ObjectCache& cache, std::int64_t longest_period);
/// Returns the ash in the same way, given the object that each of the cells' groups forms.
std::optional<Ash> settled_ash(Ash groups, ObjectCache& cache, std::int64_t longest_period);
/// Returns the periodic objects among the cells, even if they will collide. Other cells are
/// ignored. An object is found only if its pieces are within about `widest_gap` of each other.
Ash objects_among(const Cells& cells, ObjectCache& cache, std::int64_t longest_period,
                  std::int64_t widest_gap = usual_widest_gap);

/// Returns the cells of all the objects at a generation, which may be negative.
Cells cells_of(const Ash& ash, std::int64_t generation);
/// Whether two objects would affect each other in the step from this generation.
bool disturb(const PlacedObject& a, const PlacedObject& b, std::int64_t generation,
             const Rule::Table& rule);

}  // namespace life::objects
