#pragma once

#include <functional>
#include <stop_token>

namespace life {

/// How a caller follows long work, and ends it early. Both parts are optional.
struct Watch {
  std::stop_token stop{};
  /// Called often, on the caller's thread, with the fraction done: 0 to 1. A Simulation that
  /// calls it is at a whole generation, and may be read.
  std::function<void(double)> progress{};

  /// Reports progress, and says whether to go on.
  [[nodiscard]] bool proceed(double fraction_done) const {
    if (progress) progress(fraction_done);
    return !stop.stop_requested();
  }
};

}  // namespace life
