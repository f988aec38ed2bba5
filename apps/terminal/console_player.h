// Life in a terminal. The main thread sleeps until there is a key, a signal or a new frame.
#pragma once

#include <optional>
#include <stop_token>

#include "life/simulation.h"
#include "world/soup_world.h"

namespace life::terminal {

struct Opening {
  World world;
  std::optional<Soup> soup{};  ///< if it is random
  bool grid_fits_screen = false;
  bool is_paused = false;
};

/// The cells that the terminal holds in half blocks, above the status line.
Size cells_on_screen();

/// Returns when the user quits, the terminal has gone or `interrupt` is stopped, with the terminal
/// as it was. In the last two cases, any drawing that was not saved is returned.
std::optional<World> play(Opening opening, const RunOptions& options,
                          const std::stop_token& interrupt);

}  // namespace life::terminal
