// Finds the exact start and period of a run's cycle, for one process or for a cluster.
//
// First a RepeatFinder finds the period, somewhere in the cycle. The cycle's start is then the
// first generation that equals the one a period later. All later ones do too, so bisection finds
// it.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/progress.h"
#include "engine/repeat_finder.h"
#include "life/cycle.h"
#include "life/error.h"

namespace life {

/// Returns about the most bytes that a search takes, if one generation takes `pattern_bytes`. The
/// search keeps six generations while it copies a seventh out of the engine, which holds an eighth.
constexpr double repeat_search_memory(double pattern_bytes) { return 10 * pattern_bytes; }

/// The search behind `advance_until_repeat`. `Run` is a run that can go back to a saved generation,
/// which is called a *moment*. It has `generation`, `advance` and `restart`, as Simulation does.
/// Its `now()` saves a moment, which is a World, though the cells may be kept elsewhere.
/// `is_dead(moment)` tells whether a moment is empty for good, and `are_alike(a, b)` whether two
/// have the same cells, up to a shift. `fingerprint()` returns a pattern that is the same whenever
/// the cells are.
template <class Run>
class CycleSearch {
 public:
  using Moment = decltype(std::declval<Run>().now());

  /// Prepares to search `limit` generations from `start`, which must be the run's present moment.
  CycleSearch(Run& run, Moment start, const Count& limit, const Watch& watch)
      : run_(run),
        start_(std::move(start)),
        limit_(std::min<Count>(limit, RepeatFinder::last_generation).to_int64().value_or(-1)),
        watch_{.stop = watch.stop, .progress = [this, &watch](double /*of_the_step*/) {
                 const Count done = run_.generation() - start_.generation;
                 if (watch.progress) watch.progress(std::min(share_of(done, limit_), 1.0));
               }} {}

  /// Searches, and returns the cycle if there is one. See `advance_until_repeat`.
  std::optional<Cycle> run() {
    if (limit_ < 0) throw InputError("Life cannot be run backwards");
    if (const std::optional<Repeat> repeat = find_repeat()) {
      auto [first, again] = find_start(*repeat);
      Cycle cycle{first.generation, repeat->period, repeat->shift};
      Moment& last = run_.is_dead(first) ? first : again;
      if (last.generation - start_.generation <= limit_) {
        run_.restart(std::move(last));
        return cycle;
      }
    }
    run_.restart(std::move(at_limit_));
    return std::nullopt;
  }

 private:
  /// Two generations that are a period apart.
  using Pair = std::pair<Moment, Moment>;

  // The search goes a little past the limit, because a repeat at the limit shows only then.
  std::optional<Repeat> find_repeat() {
    constexpr double max_gap = 1 << 20;
    const auto gap =
        static_cast<std::int64_t>(std::clamp(std::sqrt(static_cast<double>(limit_)), 1.0, max_gap));
    RepeatFinder finder(start_, {.sample_time = Seconds(1), .longest_gap = gap});
    while (finder.generation() <= limit_ + gap || finder.has_candidate()) {
      if (finder.generation() == limit_) {
        at_limit_ = run_.now();
        finder.sample_every_generation();
      }
      if (const auto repeat = finder.sample([&] { return run_.fingerprint(); })) return repeat;
      const std::int64_t to_limit = limit_ - finder.generation();
      const std::int64_t step = to_limit > 0 ? std::min(finder.generations_to_sample(), to_limit)
                                             : finder.generations_to_sample();
      const Stopwatch stopwatch;
      advance(step);
      finder.record_advance(step, stopwatch.read());
    }
    return std::nullopt;
  }

  Pair find_start(const Repeat& repeat) {
    const auto is_in_cycle = [&](const Pair& pair) {
      return run_.are_alike(pair.first, pair.second);
    };
    const auto after = [&](const Pair& pair, std::int64_t generations) {
      Moment first = later(pair.first, generations);
      // If the period is short, it is quicker to step on from the new first than from the old
      // second.
      Moment second = repeat.period < generations ? later(first, repeat.period)
                                                  : later(pair.second, generations);
      return Pair{std::move(first), std::move(second)};
    };

    Pair before{start_, later(start_, repeat.period)};
    if (is_in_cycle(before)) return before;
    for (std::int64_t to_cycle = repeat.since; to_cycle > 1;) {
      const std::int64_t half = to_cycle / 2;
      Pair middle = after(before, half);
      if (is_in_cycle(middle)) {
        to_cycle = half;
      } else {
        before = std::move(middle);
        to_cycle -= half;
      }
    }
    Pair found = after(before, 1);
    if (!is_in_cycle(found)) throw Error("two different generations have one digest");
    return found;
  }

  Moment later(const Moment& moment, std::int64_t generations) {
    if (run_.generation() != moment.generation) run_.restart(moment);
    advance(generations);
    return run_.now();
  }

  void advance(std::int64_t generations) {
    const Count goal = run_.generation() + generations;
    run_.advance(generations, watch_);
    if (watch_.stop.stop_requested() || run_.generation() < goal)
      throw Cancelled("the search for a repeat was stopped");
  }

  Run& run_;
  Moment start_;
  Moment at_limit_;  // The moment that the run is left at if there is no cycle within the limit.
  std::int64_t limit_;
  Watch watch_;
};

}  // namespace life
