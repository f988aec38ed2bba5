// Measuring elapsed time.
#pragma once

#include <chrono>

namespace life {

using Seconds = std::chrono::duration<double>;

/// Measures the time since it was constructed, on a clock that never goes back.
class Stopwatch {
 public:
  [[nodiscard]] Seconds read() const { return Clock::now() - start_; }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace life
