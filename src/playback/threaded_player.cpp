#include "playback/threaded_player.h"

#include <utility>

namespace life {

ThreadedPlayer::ThreadedPlayer(const RunOptions& options, std::function<void()> on_update)
    : Player(options, {.on_update = std::move(on_update), .wake = [this] { wake(); }}),
      thread_([this](const std::stop_token& quit) { drive(quit); }) {}

void ThreadedPlayer::wake() {
  const std::scoped_lock lock(wake_mutex_);
  is_woken_ = true;
  woken_.notify_one();
}

void ThreadedPlayer::drive(const std::stop_token& quit) {
  while (!quit.stop_requested()) {
    const std::optional<Time> next = tick(Time::max(), quit);
    const Time much_later = std::chrono::steady_clock::now() + std::chrono::hours(1);
    std::unique_lock lock(wake_mutex_);
    woken_.wait_until(lock, quit, next.value_or(much_later), [&] { return is_woken_; });
    is_woken_ = false;
  }
}

}  // namespace life
