// Estimating how long a run still has to go.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/stopwatch.h"

namespace life {

/// Predicts when long work will end, by fitting a power law: time = constant * work^power. The
/// power is above 1 for a pattern that grows, and far below 1 for HashLife, which gathers speed.
class Forecast {
 public:
  /// Records the total work done and the total time taken so far.
  void record(double work, Seconds time) {
    if (work == latest_.work) return;
    if (work < latest_.work) earlier_ = next_ = {};
    latest_ = {work, time};
    if (time >= 1.5 * next_.time) earlier_ = std::exchange(next_, latest_);
  }

  /// Returns how much longer it will take to reach a total of `work`, after `time` so far.
  [[nodiscard]] Seconds time_to(double work, Seconds time) const {
    constexpr double steepest = 3;  // This is the power for a pattern that fills the plane.
    const double power = earlier_.work > 0 ? std::log(latest_.time / earlier_.time) /
                                                 std::log(latest_.work / earlier_.work)
                                           : 1;
    return time * (std::pow(work / latest_.work, std::min(power, steepest)) - 1);
  }

 private:
  struct Sample {
    double work = 0;
    Seconds time{};
  };
  Sample earlier_;  // This is far enough back to show a trend.
  Sample next_;     // This replaces `earlier_` once it is old enough.
  Sample latest_;
};

}  // namespace life
