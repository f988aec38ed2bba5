// The driver that the window and the terminal use: a thread that ticks a Player.
#pragma once

#include <condition_variable>
#include <utility>

#include "playback/player.h"
#include "system/thread.h"

namespace life {

/// A Player that works on a thread of its own. That thread's ticks have no deadline, so an engine
/// is interrupted only by a request or by the destructor.
class ThreadedPlayer : public Player {
 public:
  /// Starts the thread, on which `on_update` will be called. See `Player::Hooks`.
  ThreadedPlayer(const RunOptions& options, std::function<void()> on_update)
      : Player(options, {.on_update = std::move(on_update), .wake = [this] { wake(); }}),
        thread_([this](const std::stop_token& quit) { drive(quit); }) {}

 private:
  void wake() {
    const std::scoped_lock lock(wake_mutex_);
    is_woken_ = true;
    woken_.notify_one();
  }

  void drive(const std::stop_token& quit) {
    while (!quit.stop_requested()) {
      const std::optional<Time> next = tick(Time::max(), quit);
      const Time much_later = std::chrono::steady_clock::now() + std::chrono::hours(1);
      std::unique_lock lock(wake_mutex_);
      woken_.wait_until(lock, quit, next.value_or(much_later), [&] { return is_woken_; });
      is_woken_ = false;
    }
  }

  std::mutex wake_mutex_;
  bool is_woken_ = false;  // Whether a wake-up has come since the last tick began.
  std::condition_variable_any woken_;
  Thread thread_;  // It is last, so that it is joined before anything else is destroyed.
};

}  // namespace life
