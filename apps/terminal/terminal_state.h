#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "playback/editor.h"
#include "terminal/screen.h"
#include "world/soup_world.h"

namespace life::terminal {

/// A question on the last line of the screen.
struct Prompt {
  std::string question;
  std::function<void(const std::string&)> take;
  std::string answer{};
  bool is_one_key = false;
};

/// All that the commands work on, and that the display shows.
struct TerminalState {
  TerminalState(const RunOptions& options, std::stop_token interrupt_token);

  [[nodiscard]] const Frame& frame() const { return scene.frame(); }
  [[nodiscard]] const World& world() const { return frame().world; }
  /// Does what the user asked, or says why it cannot be done.
  void attempt(const std::function<void()>& command);
  /// Shows what is going on, and does work that takes a while.
  void wait_for(const std::string& activity, const std::function<void(const Watch&)>& work);

  std::stop_token interrupt;
  WakeupPipe wakeup;  // it outlives the player, whose thread rings it
  Player player;
  Screen screen{wakeup};
  Scene scene{player, Camera(glyph_size)};
  Editor editor{player, scene};

  Soup soup;                      ///< what a refill is like
  bool grid_fits_screen = false;  ///< a refill then takes the screen's present size
  Speed speed;
  bool targets_lower_half = false;  ///< the mouse is on the lower cell of a half block

  std::string message;             ///< instead of the status, until the next key
  std::vector<std::string> panel;  ///< over the cells, likewise
  std::optional<Prompt> prompt;
  bool has_quit = false;
};

}  // namespace life::terminal
