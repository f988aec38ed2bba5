#pragma once

#include <array>
#include <vector>

namespace life::terminal {

/// Wakes a thread that sleeps until there is input: from another thread, or on a signal that
/// concerns the terminal. Only one may exist at a time.
class Doorbell {
 public:
  Doorbell();
  Doorbell(const Doorbell&) = delete;
  Doorbell& operator=(const Doorbell&) = delete;
  Doorbell(Doorbell&&) = delete;
  Doorbell& operator=(Doorbell&&) = delete;
  ~Doorbell();

  void ring() const;
  /// Sleeps until it rings or the file has input, and returns the signals that came. A terminal
  /// that has gone counts as SIGHUP.
  [[nodiscard]] std::vector<int> wait(int input) const;
  /// Does to the process what the signal would have done. Returns if that is to stop for a while.
  static void yield_to(int signal);

 private:
  std::array<int, 2> pipe_{};
};

}  // namespace life::terminal
