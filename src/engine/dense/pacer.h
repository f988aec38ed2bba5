// Divides a dense run into batches of generations, between which it can be watched and stopped.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

#include "base/progress.h"
#include "base/stopwatch.h"
#include "life/watch.h"

namespace life::dense {

/// Chooses how many generations to run between two calls of the watch. A round cannot be stopped
/// half way, so on a huge grid this keeps rounds short. On a small grid it makes batches long
/// enough that reading the clock costs nothing.
class Pacer {
 public:
  /// `depth` is the number of generations in a full round, and `usual_batch` is the time to aim
  /// for.
  Pacer(std::int64_t depth, Seconds usual_batch) : depth_(depth), usual_batch_(usual_batch) {}

  /// Calls `step` with the size of each batch, until the generations are done or the watch stops
  /// it.
  void run(const Count& generations, const Watch& watch,
           const std::function<void(std::int64_t)>& step) {
    for (Count left = generations; left > 0;) {
      if (!watch.proceed(share_of(generations - left, generations))) return;
      const std::int64_t batch = std::min<Count>(left, batch_).to_int64().value_or(1);
      const Stopwatch stopwatch;
      step(batch);
      record(batch, stopwatch.read());
      left -= batch;
    }
  }

 private:
  void record(std::int64_t generations, Seconds taken) {
    constexpr double max_seconds = 0.5;
    const double per_second = static_cast<double>(generations) / std::max(taken.count(), 1e-7);
    const auto rounds = static_cast<std::int64_t>(per_second * usual_batch_.count()) / depth_;
    // Growing by degrees lets a caller take a short sample.
    batch_ = rounds > 0 ? std::min(rounds, 1 + (2 * batch_ / depth_)) * depth_
                        : std::clamp<std::int64_t>(
                              static_cast<std::int64_t>(per_second * max_seconds), 1, depth_);
  }

  std::int64_t depth_;
  Seconds usual_batch_;
  std::int64_t batch_ = 1;
};

}  // namespace life::dense
