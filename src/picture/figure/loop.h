// Finding frames of a run that can be shown over and over.
#pragma once

#include <cstdint>
#include <optional>

#include "life/simulation.h"

namespace life {

/// An animation that is given no length has this many frames if it cannot loop.
inline constexpr std::int64_t usual_frames = 100;
inline constexpr std::int64_t longest_loop = 4096;

struct Loop {
  std::int64_t first_frame = 0;  ///< The frames before this one are not part of the loop.
  std::int64_t frames = 1;
  Offset shift{};  ///< How far the cells move in one loop.
  /// If only part of the pattern repeats, as near a gun, this is that part in the first frame.
  std::optional<Box> window{};
};

struct LoopSearch {
  Count every = 1;                 ///< Generations from one frame to the next.
  std::optional<Bounds> region{};  ///< All that is shown, if that is already decided.
  bool view_can_move = false;
};

/// Looks for frames after which the whole pattern repeats, or else the cells around a gun or a
/// puffer do. The simulation must stand at `start`, and is left at some later generation.
std::optional<Loop> find_loop(Simulation& simulation, const World& start, const LoopSearch& search,
                              const Watch& watch);

/// Advances by all of the generations, or throws Cancelled.
void advance_for_picture(Simulation& simulation, const Count& generations, const Watch& watch);
/// A watch for one frame's share of the work.
Watch watch_for_frame(const Watch& whole, std::int64_t frame, std::int64_t frames);

}  // namespace life
