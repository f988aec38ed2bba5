// The parts of the search behind `identify` that a census also uses.
#pragma once

#include "life/identify.h"

namespace life {

/// Whether patterns can be divided into objects under this rule. That takes a table of 3x3 squares
/// under which empty space stays empty.
inline bool has_objects(const Rule& rule) {
  return rule.has_table() && !rule.births_from_nothing();
}

struct ObjectKnowledge;

/// Returns what a census counts for a soup that has no faster way. Unlike `identify`, it lists the
/// engines of a growing soup among the objects, and for a soup that settles it gives only a
/// `generation` by which it has done so. The rule must have objects, and `known` may be null.
Identity fate_of_soup(const World& soup, const RunOptions& options, const Watch& watch,
                      ObjectKnowledge* known);

}  // namespace life
