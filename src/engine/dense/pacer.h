#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

#include "base/progress.h"
#include "base/stopwatch.h"
#include "life/watch.h"

namespace life::dense {

/// Sizes the work between two looks at the watch. A round cannot be stopped half way, so on a
/// huge grid this keeps rounds short; on a small one it keeps the clock from costing anything.
class Pacer {
 public:
  /// `depth` is the generations in a full round.
  Pacer(std::int64_t depth, Seconds usual_batch) : depth_(depth), usual_batch_(usual_batch) {}

  /// Has `step` do so many generations, batch by batch, unless it is stopped.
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
