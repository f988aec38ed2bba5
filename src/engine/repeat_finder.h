#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/stopwatch.h"
#include "life/world.h"

namespace life {

/// A pattern with its position taken out, along each side of the grid that is infinite.
struct NormalisedPattern {
  /// Throws InputError if the pattern reaches beyond 64-bit coordinates.
  NormalisedPattern(const Pattern& pattern, const Grid& grid);

  Cell corner;
  Pattern cells;
};

/// Proved by comparing cells. Generations count from when the finder was made.
struct Repeat {
  std::int64_t period = 0;  ///< the least
  Offset shift;             ///< in each period
  std::int64_t since = 0;   ///< a generation in the cycle; not always its first
};

/// Finds the period and displacement of a run, on any engine, from a few of its generations.
/// Advance by `wait`, tell it so with `pass`, and let it `look`.
class RepeatFinder {
 public:
  struct Effort {
    double share = 1;     ///< the time for looks, over the time for stepping
    Seconds sample_time;  ///< until one has been timed
    /// The most generations between two looks, whatever that costs.
    std::optional<std::int64_t> longest_gap{};
  };

  static constexpr std::int64_t last_generation = std::int64_t{1} << 60;

  RepeatFinder(const World& start, const Effort& effort)
      : grid_(start.grid), background_period_(start.background_blinks() ? 2 : 1), effort_(effort) {}

  [[nodiscard]] std::int64_t generation() const { return generation_; }
  /// The generations until it wants a look.
  [[nodiscard]] std::int64_t generations_to_sample() const { return next_sample_ - generation_; }
  /// Whether it has seen a hash twice, and is waiting to compare the cells.
  [[nodiscard]] bool has_candidate() const { return candidate_.has_value(); }

  void record_advance(std::int64_t generations, Seconds taken);
  /// Does nothing unless a look is due.
  std::optional<Repeat> sample(const std::function<Pattern()>& snapshot);
  /// From now on it looks at every generation. A run that has repeated by now then has a suspect
  /// within `longest_gap` more.
  void sample_every_generation();

 private:
  struct Round {
    std::int64_t unit = 0;  ///< none in a round without looks
    std::int64_t short_steps = 0;
    std::int64_t long_step = 0;
    std::int64_t end = 0;
  };
  struct Candidate {
    NormalisedPattern pattern;
    std::int64_t generation = 0;
    std::vector<std::int64_t> periods;  ///< still to be tried, the least last
  };

  void begin_round();
  void remember(NormalisedPattern pattern);
  void plan_next_sample();

  Grid grid_;
  std::int64_t background_period_;
  Effort effort_;
  Round round_;
  std::int64_t generation_ = 0;
  std::int64_t next_sample_ = 0;
  Seconds stepping_{};
  std::unordered_map<std::uint64_t, std::int64_t> seen_at_;  // by hash
  std::optional<Candidate> candidate_;
};

}  // namespace life
