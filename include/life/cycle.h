// Running until the cells repeat.
#pragma once

#include <cstdint>
#include <optional>

#include "life/simulation.h"

namespace life {

/// The generations that a search looks at, unless it is told otherwise.
inline constexpr std::int64_t default_search_limit = 1'000'000;

struct Cycle {
  Count settles_at;  ///< the cycle's first generation
  Count period;
  Offset shift;  ///< in each period
  bool operator==(const Cycle&) const = default;
};

/// Advances to the first generation that equals an earlier one, up to a shift along any infinite
/// side of the grid, or that is empty and will stay so. If that is more than `limit` generations
/// away, it advances by `limit` and returns none. Every engine gives the same answer.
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
