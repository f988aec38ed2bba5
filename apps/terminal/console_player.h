// The entry point of the terminal player. Its main thread sleeps until there is a key, a signal or
// a new frame.
#pragma once

#include <optional>
#include <stop_token>

#include "life/notation.h"
#include "life/simulation.h"
#include "world/soup_world.h"

namespace life::terminal {

/// What the terminal player starts with.
struct Opening {
  World world;
  std::optional<Soup> soup{};     ///< How the world was filled, if it is random.
  bool grid_fits_screen = false;  ///< Whether the grid was given the size of the screen.
  bool is_paused = false;
  RulePath rule_path{};  ///< The folders in which to look for .rule files.
};

/// Returns how many cells the terminal shows above the status line, at two to a character.
Size cells_on_screen();

/// Plays until the user quits, the terminal has gone or `interrupt` is stopped, and then restores
/// the terminal. In the last two cases, it returns the world with any drawing that was not saved.
std::optional<World> play(Opening opening, const RunOptions& options,
                          const std::stop_token& interrupt);

}  // namespace life::terminal
