// Auto engine. Nothing in a pattern says which engine will be faster, and the answer changes as it
// runs: a soup is chaos at first, and regular in the end. So the two that can run it race.
//
// They take turns. Each of the *leader's* is as long as all its earlier ones, and after it the
// other may have a *trial*, within a share of the time that odds.h sets. If it would finish sooner,
// it becomes the leader. The cells are those of whichever is in *front*, which need not be the
// leader.
//
// The dense and sparse engines start each trial from the front. HashLife goes on from where it was,
// as it has learnt the pattern there, and can make up any distance in a few leaps.
//
// The time that the caller spends reading the population and the bounds counts against the engine
// in front, because with frequent reports that can be most of a run.
//
// An engine that runs out of memory also hands over, as the other may need far less.
#include "engine/auto/race.h"

#include <algorithm>
#include <utility>

#include "engine/auto/runner.h"

namespace life {
namespace {

/// A stretch of running that is timed. It may span many calls.
struct Turn {
  [[nodiscard]] bool is_over(Seconds more = {}) const {
    return taken + more >= (runner->generation() == start ? patience * length : length);
  }

  Runner* runner = nullptr;
  Count start;
  Seconds length{};
  double patience = 1;  ///< times the length, if it has yet to get anywhere
  Seconds taken{};
};

class Race final : public Engine {
 public:
  Race(Rivals rivals, const World& world, const Resources& resources)
      : first_(*rivals[0]),
        second_(*rivals[1]),
        resources_(resources),
        setting_{.rule = world.rule, .grid = world.grid, .generation = world.generation},
        headcount_{0, world.pattern.population()} {
    Runner& sparse = first_.kind() == EngineKind::sparse ? first_ : second_;
    Runner& other = rival_of(sparse);
    take_up(world, 0, odds::starts_ahead(other.kind(), world) ? other : sparse);
  }

  void advance(const Count& generations, const Watch& watch) override {
    const Count goal = elapsed() + generations;
    const Watch part = watch_towards(goal, generations, *this, watch);
    if (turn_.runner == &front() && turn_.taken > Seconds::zero()) turn_.taken += reading_;
    while (elapsed() < goal && !watch.stop.stop_requested()) {
      if (turn_.is_over()) {
        // A caller who asks for a little at a time will probably go on as long again.
        end_turn(std::max(goal, 2 * elapsed()));
      } else {
        // One that is behind takes steps no longer than the caller's, or its pace would mislead.
        run(std::min(generations, goal - turn_.runner->generation()), part);
      }
    }
    reading_ = {};  // A watch reads at its own pace, whichever engine runs.
  }

  [[nodiscard]] Count elapsed() const override { return front().generation(); }
  [[nodiscard]] Count population() const override { return read(&Engine::population); }
  [[nodiscard]] std::optional<Bounds> bounds() const override { return read(&Engine::bounds); }
  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override {
    return front().engine().snapshot(region);
  }
  [[nodiscard]] EngineInfo info() const override { return front().engine().info(); }
  [[nodiscard]] std::uint64_t memory_used() const override {
    return first_.memory_used() + second_.memory_used();
  }

 private:
  [[nodiscard]] const Runner& front() const {
    return first_.generation() >= second_.generation() ? first_ : second_;
  }
  Runner& rival_of(const Runner& runner) { return &runner == &first_ ? second_ : first_; }

  template <class Answer>
  [[nodiscard]] Answer read(Answer (Engine::*question)() const) const {
    const Stopwatch stopwatch;
    Answer answer = (front().engine().*question)();
    reading_ += stopwatch.read();
    return answer;
  }

  [[nodiscard]] World world() const {
    World now = setting_;
    now.pattern = snapshot(std::nullopt);
    now.generation += elapsed();
    return now;
  }

  void run(const Count& generations, const Watch& watch) {
    Runner& runner = *turn_.runner;
    const Stopwatch stopwatch;
    Seconds watching{};
    std::stop_source whistle;
    const auto check = [&](double fraction) {
      const Seconds before = stopwatch.read();
      if (!watch.proceed(fraction) || turn_.is_over(before - watching)) whistle.request_stop();
      runner.record_progress(turn_.taken + before - watching);
      make_way_for(runner);
      watching += stopwatch.read() - before;
    };
    try {
      runner.engine().advance(generations, {whistle.get_token(), check});
      turn_.taken += stopwatch.read() - watching;
    } catch (const MemoryLimitError&) {
      runner.record_turn(runner.generation() - turn_.start,
                         turn_.taken + stopwatch.read() - watching);
      give_up(runner);
    }
  }

  // Frees the other's engine if it is of no more use, or if the two together take too much.
  void make_way_for(const Runner& runner) {
    Runner& other = rival_of(runner);
    if (!other.has_cells() || is_protected(other)) return;
    const bool crowded = 2 * memory_used() > resources_.working_memory();
    const bool of_use = other.can_run() && (&other == leader_ || odds::learns(other.kind()));
    if (other.generation() <= runner.generation()) {
      if (crowded || !of_use) other.drop();
    } else if (crowded && other.can_run()) {
      other.park(snapshot(std::nullopt), elapsed(), resources_);
    }
  }

  // What the leader has learnt is worth more than any trial.
  [[nodiscard]] bool is_protected(const Runner& runner) const {
    return &runner == leader_ && odds::learns(runner.kind());
  }

  void end_turn(const Count& goal) {
    Runner& runner = *turn_.runner;
    if (turn_.taken > Seconds::zero())
      runner.record_turn(runner.generation() - turn_.start, turn_.taken);
    if (&runner == leader_) {
      if (begin_trial(rival_of(runner), goal)) return;
    } else if (beats_leader(runner, goal)) {
      leader_ = &runner;
    }
    begin_lead();
  }

  [[nodiscard]] bool beats_leader(const Runner& challenger, const Count& goal) const {
    const auto time_left = [&](const Runner& runner) {
      const bool resumes = odds::learns(runner.kind()) && runner.can_run();
      return runner.forecast(resumes ? runner.generation() : elapsed(), goal);
    };
    const double margin = odds::margin(leader_->kind(), challenger.kind());
    // Far enough away, both forecasts are infinite.
    return challenger.pace() > std::max(odds::top_pace(leader_->kind()), leader_->pace()) ||
           time_left(challenger) * margin < time_left(*leader_);
  }

  bool begin_trial(Runner& rival, const Count& goal) {
    if (leader_->pace() > odds::top_pace(rival.kind())) return false;
    const Seconds allowance = odds::allowance(rival.kind(), rival.spent(), leader_->spent(),
                                              leader_->forecast(elapsed(), goal));
    const Seconds copying = guess_snapshot_time(front().engine());
    if (odds::learns(rival.kind())) {
      if (copying > leader_->spent()) return false;
      const odds::Headcount before = std::exchange(headcount_, {elapsed(), population()});
      if (odds::is_burning_out(before, headcount_)) return false;
      // What it was working on has died down since.
      if (leader_->pace() > 2 * pace_at_load_ && &rival != &front()) rival.drop();
    }
    if (allowance < copying) return false;
    if (!rival.can_run() && !enter(rival, allowance)) return false;
    turn_ = {.runner = &rival, .start = rival.generation(), .length = allowance};
    return true;
  }

  // Loads the rival with the cells of the front, if that can be done in the time.
  bool enter(Runner& rival, Seconds allowance) {
    const Count generation = elapsed();
    const World now = world();
    if (odds::load_time(rival.kind(), now) > allowance) return false;
    Resources share = resources_;
    if (is_protected(*leader_)) {
      // A sixteenth is within what every engine leaves free.
      share.memory =
          std::max(share.memory - std::min(share.memory, memory_used()), share.memory / 16);
    } else if ((4.0 * static_cast<double>(memory_used())) + rival.memory_needed(now, share) >
               static_cast<double>(share.working_memory())) {
      leader_->park(now.pattern, generation, resources_);
    }
    pace_at_load_ = leader_->pace();
    return rival.load(now, generation, share);
  }

  void begin_lead() {
    const Seconds to_catch_up((elapsed() - leader_->generation()).to_double() / leader_->pace());
    const bool left_behind =
        !odds::learns(leader_->kind()) && to_catch_up > 4 * guess_snapshot_time(front().engine());
    if (!leader_->can_run() || left_behind) take_up(world(), elapsed(), *leader_);
    begin_leaders_turn();
  }

  void begin_leaders_turn() {
    constexpr Seconds first_turn(0.001);
    constexpr double patience = 4;  // HashLife gets on in leaps
    turn_ = {leader_, leader_->generation(), std::max(leader_->spent(), first_turn), patience};
  }

  // The runner is out of memory.
  void give_up(Runner& runner) {
    const bool in_front = runner.generation() == elapsed();
    const bool cramped = runner.memory_limit() < resources_.memory;
    if (in_front && !cramped) runner.set_outgrown();
    if (&runner == leader_) {
      take_up(world(), elapsed(), cramped ? runner : rival_of(runner));
      return;
    }
    in_front ? runner.park(snapshot(std::nullopt), elapsed(), resources_) : runner.drop();
    begin_lead();
  }

  // Starts afresh with one runner, and all of the memory.
  void take_up(const World& now, const Count& generation, Runner& first_choice) {
    for (Runner* const runner : {&first_choice, &rival_of(first_choice)}) {
      runner->park(now.pattern, generation, resources_);
      rival_of(*runner).drop();
      leader_ = runner;
      begin_leaders_turn();
      if (runner->load(now, generation, resources_)) return;
    }
    throw MemoryLimitError("the pattern", resources_.memory);
  }

  Runner first_;
  Runner second_;
  Resources resources_;
  World setting_;  // all but the cells
  Runner* leader_ = nullptr;
  Turn turn_;
  mutable Seconds reading_{};  // The time spent on `read` since the last advance.
  odds::Headcount headcount_;  // the latest
  double pace_at_load_ = 0;    // the leader's, when its rival was loaded
};

}  // namespace

std::unique_ptr<Engine> race(Rivals rivals, const World& world, const Resources& resources) {
  return std::make_unique<Race>(rivals, world, resources);
}

}  // namespace life
