#pragma once

#include <array>
#include <vector>

namespace life::terminal {

/// Wakes a thread that sleeps until there is input: from another thread, or on a signal that
/// concerns the terminal. Only one may exist at a time.
class WakeupPipe {
 public:
  WakeupPipe();
  WakeupPipe(const WakeupPipe&) = delete;
  WakeupPipe& operator=(const WakeupPipe&) = delete;
  WakeupPipe(WakeupPipe&&) = delete;
  WakeupPipe& operator=(WakeupPipe&&) = delete;
  ~WakeupPipe();

  void wake() const;
  /// Sleeps until it rings or the file has input, and returns the signals that came. A terminal
  /// that has gone counts as SIGHUP.
  [[nodiscard]] std::vector<int> wait(int input) const;
  /// Does to the process what the signal would have done. Returns if that is to stop for a while.
  static void raise_with_default_action(int signal);

 private:
  std::array<int, 2> pipe_{};
};

}  // namespace life::terminal
