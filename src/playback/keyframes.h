// Worlds kept along a run, so that going back replays only a little of it. Losing one costs time
// and never cells. They thin out with their distance from the present.
#pragma once

#include <cstddef>
#include <map>
#include <optional>

#include "playback/history.h"

namespace life {

class Keyframes {
 public:
  static constexpr std::size_t usual_bytes = std::size_t{256} << 20;
  static constexpr std::size_t most_kept = 512;

  explicit Keyframes(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  /// Keeps the present world, unless it alone would pass the bound.
  void keep(const Moment& now, const World& world, const History& history);
  /// The last one on the script that is not after `moment`.
  [[nodiscard]] std::optional<Moment> latest(const Moment& moment, const History& history) const;
  [[nodiscard]] const World& at(const Moment& moment) const { return kept_.at(moment).world; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct Kept {
    World world;
    std::size_t bytes = 0;
  };

  [[nodiscard]] Moment least_useful(const Moment& now, const History& history) const;

  std::size_t most_bytes_;
  std::size_t bytes_ = 0;
  std::map<Moment, Kept> kept_;
};

}  // namespace life
