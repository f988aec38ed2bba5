// Progress reports and cancellation for long work.
#pragma once

#include <functional>
#include <stop_token>

namespace life {

/// Lets a caller follow the progress of long work, and end it early. Both members are optional.
struct Watch {
  std::stop_token stop{};  ///< The work ends soon after a stop is requested on this token.
  /// The work calls this often, on the caller's thread, with the fraction done from 0 to 1. During
  /// the call a Simulation is at a whole generation, and may be read.
  std::function<void(double)> progress{};

  /// Reports progress, and returns whether the work should go on.
  [[nodiscard]] bool proceed(double fraction_done) const {
    if (progress) progress(fraction_done);
    return !stop.stop_requested();
  }
};

}  // namespace life
