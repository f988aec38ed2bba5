// The driver that the window and the terminal use: a thread that ticks a Player.
#pragma once

#include <condition_variable>
#include <thread>

#include "playback/player.h"

namespace life {

/// A Player that works on a thread of its own. That thread's ticks have no deadline, so an engine
/// is interrupted only by a request or by the destructor.
class ThreadedPlayer : public Player {
 public:
  /// Starts the thread, on which `on_update` will be called. See `Player::Hooks`.
  ThreadedPlayer(const RunOptions& options, std::function<void()> on_update);

 private:
  void wake();
  void drive(const std::stop_token& quit);

  std::mutex wake_mutex_;
  bool is_woken_ = false;  // Whether a wake-up has come since the last tick began.
  std::condition_variable_any woken_;
  std::jthread thread_;  // It is last, so that it is joined before anything else is destroyed.
};

}  // namespace life
