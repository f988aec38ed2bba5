// Finding frames of a run that make a seamless loop in an animation.
#pragma once

#include <cstdint>
#include <optional>

#include "life/simulation.h"

namespace life {

/// An animation that is given no length has this many frames if it cannot loop.
inline constexpr std::int64_t usual_frames = 100;
/// The most frames that a loop can have.
inline constexpr std::int64_t longest_loop = 4096;

/// Frames that can be shown over and over.
struct Loop {
  std::int64_t first_frame = 0;  ///< The frames before this one are not part of the loop.
  std::int64_t frames = 1;       ///< The number of frames in the loop.
  Offset shift{};                ///< How far the cells move in one loop.
  /// If only part of the pattern repeats, as near a gun, this is that part in the first frame.
  std::optional<Box> window{};
};

/// What kind of loop is wanted.
struct LoopSearch {
  Count every = 1;                 ///< The generations from one frame to the next.
  std::optional<Bounds> region{};  ///< The cells that are shown, if that is already decided.
  bool view_can_move = false;      ///< Whether the view may follow a spaceship or a puffer.
};

/// Looks for frames after which the whole pattern repeats, or else the cells around a gun or a
/// puffer do. The simulation must stand at `start`, and is left at some later generation.
std::optional<Loop> find_loop(Simulation& simulation, const World& start, const LoopSearch& search,
                              const Watch& watch);

/// Advances by all of the generations, or throws Cancelled.
void advance_for_picture(Simulation& simulation, const Count& generations, const Watch& watch);
/// Returns a watch that reports one frame's progress as its share of the whole.
Watch watch_for_frame(const Watch& whole, std::int64_t frame, std::int64_t frames);

}  // namespace life
