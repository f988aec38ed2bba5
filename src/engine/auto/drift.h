// Skipping ahead on a grid that is infinite in one direction: a *tube* if its edges wrap, and a
// *strip* if they are dead.
//
// There, a run that does not grow usually ends as a row of parts, each repeating and moving at its
// own speed: still lifes in the middle, say, and a spaceship leaving on either side. The whole
// never repeats then, but any later generation can be put together from the parts.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "life/count.h"
#include "life/world.h"

namespace life {

/// Returns the pattern with each gap along the grid's infinite side closed, if it is `wide` cells
/// or more. The result repeats even while the parts fly apart, so it suggests a period to try.
Pattern with_gaps_closed(const Pattern& pattern, const Grid& grid, std::int64_t wide);

/// A pattern on a tube or a strip whose parts have been proved to repeat with one period.
class Drift {
 public:
  /// Compares a pattern with what it became `period` generations later, under a rule whose cells
  /// see `range` places away. The period must be even if the world alternates. Returns none unless
  /// each part has come back, perhaps moved.
  static std::optional<Drift> prove(const Pattern& before, const Pattern& after,
                                    std::int64_t period, const Grid& grid, int range);

  [[nodiscard]] std::int64_t period() const { return period_; }
  /// Returns the number of periods for which the proof holds: until two parts come near each other,
  /// or one nears the end of 64-bit coordinates. Returns none if nothing moves.
  [[nodiscard]] const std::optional<Count>& horizon() const { return horizon_; }
  /// Returns the pattern that the proof began from, as it is after this many periods. Their number
  /// must be within the horizon.
  [[nodiscard]] Pattern after(const Count& periods) const;

 private:
  struct Part {
    Pattern cells;
    Offset shift;  ///< How far it moves in each period.
  };

  // Ends the horizon before something at this speed, in cells a period, covers this distance.
  void limit_horizon(const Count& distance, std::int64_t speed);

  std::int64_t period_ = 0;
  std::vector<Part> parts_;
  std::optional<Count> horizon_;
};

}  // namespace life
