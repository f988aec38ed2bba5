#pragma once

#include <QObject>
#include <functional>
#include <vector>

#include "picture/palette.h"
#include "playback/editor.h"
#include "playback/threaded_player.h"

class QWidget;

namespace life::window {

/// What all parts of the window work on. They change it within `attempt`, and show it when it
/// calls them back, so no part needs to know of another.
class WindowState {
 public:
  WindowState(QWidget& parent, const RunOptions& options);

  /// Does what the user asked, or shows why it cannot be done.
  void attempt(const std::function<void()>& command);
  /// A slot that attempts a command.
  [[nodiscard]] std::function<void()> slot(std::function<void()> command);
  /// `show` is called after every command and every new frame.
  void on_change(std::function<void()> show) { observers_.push_back(std::move(show)); }

  [[nodiscard]] const Frame& frame() const { return scene.frame(); }
  [[nodiscard]] const World& world() const { return frame().world; }

 private:
  void receive_update();
  void notify_observers() const;

  QObject receiver_;  // it outlives the player, whose thread posts to it
  std::vector<std::function<void()>> observers_;

 public:
  QWidget& window;
  ThreadedPlayer player;
  Scene scene{player};
  Editor editor{player, scene};
  Tool tool = Tool::draw;
  Colours colours = light_colours;
  bool shows_lines = true;
};

}  // namespace life::window
