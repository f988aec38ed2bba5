// Guns, puffers and all else that gains the same cells in every period.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/objects/ash.h"

namespace life::objects {

struct Growth {
  std::int64_t period = 0;
  /// Whether the velocity of some output was not found, so that it may be taken for an engine.
  bool may_include_output = false;
  std::optional<Offset> shift{};  ///< The engine's shift in a period, if there is just one engine.
  double cells_per_period = 0;    ///< The gain in population, averaged over the period's phases.
  std::vector<std::string> apgcodes{};  ///< One for each velocity that an engine has.
  Ash leftovers{};                      ///< The objects that are not part of a trail.
};

/// Gives the cells so many generations after others.
using Evolve = std::function<Cells(const Cells&, std::int64_t)>;
/// Gives their populations in so many generations.
using PopulationsOf = std::function<std::vector<std::int64_t>(const Cells&, std::int64_t)>;

/// None unless every cell goes with one of a few shifts (motion.h) from each `span` to the next,
/// three times running, and no collision is in sight. The period divides the span.
std::optional<Growth> find_growth(const Cells& cells, std::int64_t span, ObjectCache& cache,
                                  const Evolve& evolve, const PopulationsOf& populations_of);

}  // namespace life::objects
