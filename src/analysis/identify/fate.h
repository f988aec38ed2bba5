// The parts of the search behind `identify` that a census also uses.
#pragma once

#include "life/identify.h"
#include "rule/moore_rule.h"

namespace life {

/// Whether patterns can be divided into objects under this rule. That takes a table of 3x3 squares
/// with two states, under which empty space stays empty.
inline bool has_objects(const Rule& rule) {
  return rule.has_table() && rule.states() == 2 && !rule.births_from_nothing();
}

/// Returns what a census counts for a soup that is slow to settle. Unlike `identify`, it does not
/// find when the soup settled, and it lists the engines of a growing soup among the objects. The
/// rule must have objects.
Identity fate_of_soup(const Pattern& soup, const MooreRule& rule, const RunOptions& options,
                      const Watch& watch);

}  // namespace life
