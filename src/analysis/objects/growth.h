// Recognising linear growth, in which a pattern gains the same cells in every period. A gun does
// that by emitting spaceships, and a puffer by leaving a trail as it moves. The part that makes the
// new cells is called the pattern's engine, which has nothing to do with a simulation engine.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/objects/ash.h"
#include "analysis/objects/population_period.h"

namespace life::objects {

/// How a pattern grows.
struct Growth {
  std::int64_t period = 0;  ///< The generations after which the engines repeat.
  /// Whether the velocity of some output was not found, so that it may be taken for an engine.
  bool may_include_output = false;
  std::optional<Offset> shift{};  ///< The engine's shift in a period, if there is just one engine.
  double cells_per_period = 0;    ///< The gain in population, averaged over the period's phases.
  std::vector<std::string> apgcodes{};  ///< One for each velocity that an engine has.
  Ash leftovers{};                      ///< The objects that are not part of a trail.
};

/// Returns apgsearch's "yl" code for linear growth, which depends only on the populations. It holds
/// their period, the period of their gains, the gain, and a digest of how the gain is distributed.
std::string linear_code(Populations series);

/// A function that returns what the cells become after a number of generations.
using Evolve = std::function<Cells(const Cells&, std::int64_t)>;
/// A function that runs the cells for a number of generations, and returns the population in each.
using PopulationsOf = std::function<std::vector<std::int64_t>(const Cells&, std::int64_t)>;

/// Returns how the cells grow, with a period that divides `span`. It compares generations that are
/// `span` apart, three times running. It returns none unless every cell goes with one of a few
/// shifts (see motion.h) each time, and no collision is in sight.
std::optional<Growth> find_growth(const Cells& cells, std::int64_t span, ObjectCache& cache,
                                  const Evolve& evolve, const PopulationsOf& populations_of);

}  // namespace life::objects
