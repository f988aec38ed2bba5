// The self-pipe with which the terminal player waits for keys, frames and signals all at once.
#pragma once

#include <array>
#include <vector>

#include "base/non_copyable.h"

namespace life::terminal {

/// Wakes a thread that is waiting for input, either from another thread or on a signal that
/// concerns the terminal. It installs handlers for those signals, so only one may exist at a time.
class WakeupPipe : NonCopyable {
 public:
  WakeupPipe();
  ~WakeupPipe();

  /// Makes `wait` return. Any thread may call this.
  void wake() const;
  /// Sleeps until it is woken or the file descriptor `input` is readable, and returns the signals
  /// that came. A terminal that has gone counts as SIGHUP.
  [[nodiscard]] std::vector<int> wait(int input) const;
  /// Does to the process what the signal would do with no handler. If that is to suspend the
  /// process, this returns when it resumes.
  static void raise_with_default_action(int signal);

 private:
  std::array<int, 2> pipe_{};
};

}  // namespace life::terminal
