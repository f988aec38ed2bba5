#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/stopwatch.h"

namespace life {

/// Predicts when long work will end. It takes the time to be a power of the work done: above the
/// first for a pattern that grows, and far below it for HashLife, which gathers speed.
class Forecast {
 public:
  /// Both are totals so far.
  void record(double work, Seconds time) {
    if (work == latest_.work) return;
    if (work < latest_.work) earlier_ = next_ = {};
    latest_ = {work, time};
    if (time >= 1.5 * next_.time) earlier_ = std::exchange(next_, latest_);
  }

  /// How much longer it will take until that much is done, after `time` so far.
  [[nodiscard]] Seconds time_to(double work, Seconds time) const {
    constexpr double steepest = 3;  // of a pattern that fills the plane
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
  Sample earlier_;  // far enough back to show a trend
  Sample next_;
  Sample latest_;
};

}  // namespace life
