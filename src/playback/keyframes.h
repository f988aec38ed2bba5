// Worlds kept along a run, so that going back replays only a little of it. Losing one costs time
// and never cells. They thin out with their distance from the present.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>

#include "playback/edit_history.h"

namespace life {

class Keyframes {
 public:
  static constexpr std::uint64_t default_bytes = std::uint64_t{256} << 20;
  static constexpr std::size_t max_count = 512;

  explicit Keyframes(std::uint64_t max_bytes) : max_bytes_(max_bytes) {}

  /// Keeps the present world, unless it alone would pass the bound.
  void keep(const RunPoint& now, const World& world, const EditHistory& history);
  /// The last one on the script that is not after `point`.
  [[nodiscard]] std::optional<RunPoint> latest(const RunPoint& point,
                                               const EditHistory& history) const;
  [[nodiscard]] const World& at(const RunPoint& point) const { return kept_.at(point).world; }
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

 private:
  struct Kept {
    World world;
    std::uint64_t bytes = 0;
  };

  [[nodiscard]] RunPoint least_useful(const RunPoint& now, const EditHistory& history) const;

  std::uint64_t max_bytes_;
  std::uint64_t bytes_ = 0;
  std::map<RunPoint, Kept> kept_;
};

}  // namespace life
