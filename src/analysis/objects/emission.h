// Tests whether a pattern is one engine that gives off separate objects, as a gun, a rake or a
// puffer does, and finds what those are.
//
// Seen from the engine, each piece of output goes the way of the one before it. So a period later
// the whole pattern looks the same, except at its oldest end. What is new there is one period's
// output, and whatever the start left behind, which has only moved. Unlike growth.h, this needs no
// common multiple of the periods of the engine and its output.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "analysis/objects/collection.h"

namespace life::objects {

/// What an engine does in each of its periods.
struct Emission {
  Motion engine;
  ObjectCounts emits{};
  bool emits_only_spaceships = true;
  /// The least multiple of the engine's period after which all else repeats too.
  Count full_period = 1;
  double cells_per_period = 0;  ///< The gain in population, averaged over the output's phases.
  std::string apgcode{};        ///< This is empty if it would take too long to work out.
};

/// Returns the emission of an engine whose motion is `guess`, or divides it. It returns none unless
/// three periods in a row give the same output, and no collision is in sight.
std::optional<Emission> find_emission(const Pattern& pattern, Motion guess, const Trials& trials,
                                      ObjectCache& cache, CollectionFinder& collections);

}  // namespace life::objects
