// Running a world until its cells repeat.
#pragma once

#include <cstdint>
#include <optional>

#include "life/simulation.h"

namespace life {

/// The number of generations that a search for a repeat covers, unless it is told otherwise.
inline constexpr std::int64_t default_search_limit = 1'000'000;

/// A sequence of generations that a run repeats for ever, perhaps while it moves.
struct Cycle {
  Count settles_at;  ///< The first generation of the cycle.
  Count period;      ///< The least number of generations after which the cells repeat.
  Offset shift;      ///< How far the cells move in each period.
  bool operator==(const Cycle&) const = default;
};

/// The population that was seen at one generation.
struct PopulationAt {
  Count generation{};
  Count population{};
};

/// Advances to the first generation that equals an earlier one, up to a shift along any infinite
/// side of the grid, or that is empty and will stay so. If that is more than `limit` generations
/// away, it advances by `limit` and returns none. Every engine gives the same answer. The marks
/// of a History or Super rule are not compared, unless there are walls.
///
/// The search goes back and forth. If it is stopped it throws Cancelled, and the simulation stands
/// at some whole generation of the run.
///
/// The search keeps several generations at once. It throws MemoryLimitError if those and the engine
/// would not fit in `memory` bytes, which means the same as `RunOptions::memory`.
std::optional<Cycle> advance_until_repeat(Simulation& simulation, const Count& limit,
                                          const Watch& watch = {},
                                          std::optional<std::uint64_t> memory = {});

}  // namespace life
