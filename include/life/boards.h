// Running many small boards at once, from arrays to arrays.
#pragma once

#include <cstdint>
#include <span>

#include "life/simulation.h"

namespace life {

/// Boards that share a rule and a finite grid. Under a 3x3 rule of two states, and with dead or
/// wrapped edges, hundreds of them are stepped by each instruction.
struct Boards {
  /// A byte for each cell of the grid's frame, row after row, and then board after board.
  std::span<const State> states;
  Rule rule{};
  Grid grid{};
};

/// Writes the boards as they are so many generations later. `later` must have the size of their
/// states. Throws as a Simulation does, and throws Cancelled if it is stopped.
void step_boards(const Boards& boards, std::int64_t generations, std::span<State> later,
                 const RunOptions& options = {}, const Watch& watch = {});

/// Writes all the boards at generation 0, then all at generation 1, and so on up to `generations`.
/// `trajectory` must have exactly the room for that. Throws as `step_boards` does.
void trace_boards(const Boards& boards, std::int64_t generations, std::span<State> trajectory,
                  const RunOptions& options = {}, const Watch& watch = {});

}  // namespace life
