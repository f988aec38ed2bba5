// First the period is found, somewhere in the cycle. The cycle's start is then the first generation
// that equals the one a period later, and since all later ones do too, bisection finds it.
#include "life/cycle.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/progress.h"
#include "engine/repeat_finder.h"
#include "life/error.h"

namespace life {
namespace {

class CycleSearch {
 public:
  CycleSearch(Simulation& simulation, const Count& limit, const Watch& watch)
      : simulation_(simulation),
        start_(simulation.world()),
        limit_(std::min<Count>(limit, RepeatFinder::last_generation).to_int64().value_or(0)),
        watch_{.stop = watch.stop, .progress = [this, &watch](double /*of_the_leg*/) {
                 const Count done = simulation_.generation() - start_.generation;
                 if (watch.progress) watch.progress(std::min(share_of(done, limit_), 1.0));
               }} {}

  std::optional<Cycle> run() {
    const std::optional<Repeat> repeat = find_repeat();
    if (!repeat) {
      simulation_.restart(std::move(at_limit_));
      return std::nullopt;
    }
    auto [first, again] = find_start(*repeat);
    const bool died = first.pattern.empty() && !first.rule.births_from_nothing();
    Cycle cycle{first.generation, repeat->period, repeat->shift};
    World& last = died ? first : again;
    if (last.generation - start_.generation > limit_) {
      simulation_.restart(std::move(at_limit_));
      return std::nullopt;
    }
    simulation_.restart(std::move(last));
    return cycle;
  }

 private:
  /// Two generations, a period apart.
  using Pair = std::pair<World, World>;

  // Goes a little past the limit, as a repeat at the limit shows only then.
  std::optional<Repeat> find_repeat() {
    constexpr double most_gap = 1 << 20;
    const auto gap = static_cast<std::int64_t>(
        std::clamp(std::sqrt(static_cast<double>(limit_)), 1.0, most_gap));
    RepeatFinder finder(start_, {.look_guess = Seconds(1), .longest_gap = gap});
    while (finder.generation() <= limit_ + gap || finder.has_suspect()) {
      if (finder.generation() == limit_) {
        at_limit_ = simulation_.world();
        finder.look_closely();
      }
      if (const auto repeat = finder.look([&] { return simulation_.world().pattern; }))
        return repeat;
      const std::int64_t to_limit = limit_ - finder.generation();
      const std::int64_t leg = to_limit > 0 ? std::min(finder.wait(), to_limit) : finder.wait();
      const Stopwatch stopwatch;
      advance(leg);
      finder.pass(leg, stopwatch.read());
    }
    return std::nullopt;
  }

  Pair find_start(const Repeat& repeat) {
    const auto is_in_cycle = [&](const Pair& pair) {
      return Shape(pair.first.pattern, start_.grid).cells ==
             Shape(pair.second.pattern, start_.grid).cells;
    };
    const auto after = [&](const Pair& pair, std::int64_t generations) {
      World first = later(pair.first, generations);
      // The way from the first is the shorter when the period is.
      World second = repeat.period < generations ? later(first, repeat.period)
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
    return after(before, 1);
  }

  World later(const World& world, std::int64_t generations) {
    if (simulation_.generation() != world.generation) simulation_.restart(world);
    advance(generations);
    return simulation_.world();
  }

  void advance(std::int64_t generations) {
    if (watch_.stop.stop_requested() || simulation_.advance(generations, watch_) < generations) {
      throw Cancelled("the search for a repeat was stopped");
    }
  }

  Simulation& simulation_;
  World start_;
  World at_limit_;
  std::int64_t limit_;
  Watch watch_;
};

}  // namespace

std::optional<Cycle> advance_until_repeat(Simulation& simulation, const Count& limit,
                                          const Watch& watch) {
  if (limit < 0) throw InputError("Life cannot be run backwards");
  return CycleSearch(simulation, limit, watch).run();
}

}  // namespace life
