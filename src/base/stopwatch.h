// Measuring elapsed time.
#pragma once

#include <algorithm>
#include <chrono>

namespace life {

using Seconds = std::chrono::duration<double>;

/// Measures the time since it was constructed, on a clock that never goes back.
class Stopwatch {
 public:
  /// Never returns zero, even on a browser's coarse clock, so that it is safe to divide by.
  [[nodiscard]] Seconds read() const { return std::max(Clock::now() - start_, Clock::duration(1)); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace life
