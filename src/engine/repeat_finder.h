// Finding the period of a run, at a small fraction of the cost of running it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/stopwatch.h"
#include "life/world.h"
#include "rule/family.h"
#include "world/world_checks.h"

namespace life {

/// A pattern that is moved to the origin along each infinite side of its grid, so that copies of it
/// in different places compare equal. It is moved only as far as the rule's lattice allows.
struct NormalisedPattern {
  /// Throws InputError if the pattern reaches beyond 64-bit coordinates.
  NormalisedPattern(const Pattern& pattern, const Grid& grid, Lattice lattice);

  Cell corner;  ///< Where the origin of `cells` was before the move.
  Pattern cells;
};

/// A repeat that has been proved by comparing cells.
struct Repeat {
  std::int64_t period = 0;  ///< The least period, which is even if the world alternates.
  Offset shift;             ///< How far the cells move in each period.
  /// A generation in the cycle, not always its first, as the finder counts them.
  std::int64_t since = 0;
};

/// Finds the period and displacement of a run, on any engine, from *samples*, which are snapshots
/// of a few of its generations. The caller repeatedly calls `sample`, advances the run by at most
/// `generations_to_sample`, and calls `record_advance`.
class RepeatFinder {
 public:
  /// How much time the samples may take.
  struct Effort {
    double share = 1;     ///< The time for samples, as a fraction of the time for stepping.
    Seconds sample_time;  ///< The time that a sample takes. It is a guess until one has been timed.
    /// The most generations between two samples, whatever that costs.
    std::optional<std::int64_t> longest_gap{};
  };

  /// The greatest generation that the finder can handle without overflow.
  static constexpr std::int64_t last_generation = std::int64_t{1} << 60;

  /// Prepares for a run from this world, whose pattern is ignored.
  RepeatFinder(const World& start, const Effort& effort)
      : grid_(start.grid),
        lattice_(lattice_of(start.rule)),
        rule_period_(alternates(start) ? 2 : 1),
        effort_(effort) {}

  /// Returns the number of generations since the finder was made.
  [[nodiscard]] std::int64_t generation() const { return generation_; }
  /// Returns the number of generations until the next sample is due.
  [[nodiscard]] std::int64_t generations_to_sample() const { return next_sample_ - generation_; }
  /// Whether a hash has been seen twice, and the cells are yet to be compared.
  [[nodiscard]] bool has_candidate() const { return candidate_.has_value(); }

  /// Notes that the run has advanced, and the time that this took.
  void record_advance(std::int64_t generations, Seconds taken);
  /// Takes a sample by calling `snapshot`, if one is due. Returns the repeat once it is proved.
  std::optional<Repeat> sample(const std::function<Pattern()>& snapshot);
  /// Makes a sample due at every generation from now on. A run that has repeated by now then has a
  /// candidate within `longest_gap` more generations.
  void sample_every_generation();

 private:
  /// The plan of samples for some generations. See repeat_finder.cpp.
  struct Round {
    std::int64_t unit = 0;  ///< The length of a short step, or 0 in a round without samples.
    std::int64_t short_steps = 0;
    std::int64_t long_step = 0;
    std::int64_t end = 0;
  };
  /// A sample whose hash has been seen before, so that it is probably in the cycle.
  struct Candidate {
    NormalisedPattern pattern;
    std::int64_t generation = 0;
    std::vector<std::int64_t> periods;  ///< The periods that are still to be tried, the least last.
  };

  void begin_round();
  void remember(NormalisedPattern pattern);
  void plan_next_sample();

  Grid grid_;
  Lattice lattice_;
  std::int64_t rule_period_;  // This is 2 if the world alternates, and otherwise 1.
  Effort effort_;
  Round round_;
  std::int64_t generation_ = 0;
  std::int64_t next_sample_ = 0;
  Seconds stepping_{};
  // The latest generation at which each hash was seen.
  std::unordered_map<std::uint64_t, std::int64_t> seen_at_;
  std::optional<Candidate> candidate_;
};

}  // namespace life
