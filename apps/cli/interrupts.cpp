#include "interrupts.h"

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <mutex>
#include <thread>

#include "command.h"
#include "console.h"
#include "core/platform.h"

namespace life::cli {
namespace {

struct Interrupts {
  std::atomic<bool> deferred = false;
  std::atomic<bool> signalled = false;
  std::atomic<bool> reporting = false;
  std::atomic<int> exit_status = 0;
  std::stop_source first;
  std::stop_source second;
};

// Never destroyed, as a signal may come while the program exits.
Interrupts& interrupts() {
  static auto* const state = new Interrupts;
  return *state;
}

void on_signal(int number) {
  Interrupts& state = interrupts();
  state.exit_status = status::interrupted + number;
  if (state.deferred) {
    if (!state.signalled.exchange(true)) {
      state.first.request_stop();
      if (state.reporting) std::this_thread::sleep_for(std::chrono::milliseconds(300));
      if (state.reporting) platform::discard_standard_output();
      return;
    }
    // A save that is abandoned removes its draft and exits, unless it is stuck on a pipe.
    state.second.request_stop();
    std::this_thread::sleep_for(std::chrono::seconds(1));
  }
  show_status({});
  std::_Exit(state.exit_status);
}

}  // namespace

void watch_for_interrupts() {
  static std::once_flag once;
  std::call_once(once, [] { platform::handle_signals(on_signal); });
}

void share_interrupt(int exit_status) {
  interrupts().exit_status = exit_status;
  interrupts().first.request_stop();
}

InterruptTokens defer_interrupts() {
  interrupts().deferred = true;
  return {interrupts().first.get_token(), interrupts().second.get_token()};
}

std::stop_token first_interrupt() { return interrupts().first.get_token(); }

void print_unless_stuck(const std::function<void()>& print_report) {
  interrupts().reporting = true;
  print_report();
  interrupts().reporting = false;
}

std::optional<int> interrupt_status() {
  const int exit_status = interrupts().exit_status;
  return exit_status != 0 ? std::optional(exit_status) : std::nullopt;
}

}  // namespace life::cli
