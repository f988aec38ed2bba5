// Auto engine. Nothing in a pattern says which engine will be faster, and the answer changes as it
// runs: a soup is chaos at first, and regular in the end. So the two that can run it race.
//
// The leader runs for a turn, and is timed. Then it waits, while its rival takes a copy of the
// cells and carries the run on for a short *trial*. A rival that proves faster keeps the lead.
// Otherwise the old leader catches up, which is quick, and takes a turn as long as the run so
// far. Trials thus stay a small share of the time, and a change in the pattern is still noticed
// soon.
//
// An engine that runs out of memory also hands over, as the other may need far less.
#include "engine/auto/race.h"

#include <algorithm>
#include <utility>

#include "engine/auto/odds.h"
#include "engine/parked.h"
#include "life/error.h"

namespace life {
namespace {

constexpr Seconds first_turn(0.001);

struct Runner {
  [[nodiscard]] Count generation() const { return start + engine->elapsed(); }

  std::size_t rival = 0;
  std::unique_ptr<Engine> engine;
  Count start;
  std::uint64_t memory = 0;  ///< its limit
};

/// A stretch of running that is timed. It may span many calls.
struct Turn {
  [[nodiscard]] double pace(const Count& now) const {
    return (now - start).to_double() / taken.count();
  }

  /// HashLife gets on in leaps, and is given longer to land one.
  [[nodiscard]] bool is_over(const Count& now, Seconds more = {}) const {
    return taken + more >= (now == start ? patience * length : length);
  }

  Count start;
  Seconds length;
  double patience = 1;
  Seconds taken{};
};

class Race final : public Engine {
 public:
  Race(Rivals rivals, World world, const Resources& resources)
      : rivals_(rivals), resources_(resources) {
    const std::size_t other = kind_of(0) == EngineKind::sparse ? 1 : 0;
    take_up(world, odds::starts_ahead(kind_of(other), world) ? other : 1 - other);
    world.pattern = {};
    setting_ = std::move(world);
  }

  void advance(const Count& generations, const Watch& watch) override {
    const Count goal = elapsed() + generations;
    const Watch part = watch_towards(goal, generations, *this, watch);
    while (elapsed() < goal && !watch.stop.stop_requested()) {
      if (stage_ == Stage::catching_up) {
        catch_up(part);
      } else if (turn_.is_over(elapsed())) {
        end_turn(goal - elapsed());
      } else {
        run_turn(goal - elapsed(), part);
      }
    }
  }

  [[nodiscard]] Count elapsed() const override { return front_.generation(); }
  [[nodiscard]] Count population() const override { return front_.engine->population(); }
  [[nodiscard]] std::optional<Bounds> bounds() const override { return front_.engine->bounds(); }
  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override {
    return front_.engine->snapshot(region);
  }
  [[nodiscard]] EngineInfo info() const override { return front_.engine->info(); }
  [[nodiscard]] std::uint64_t memory_used() const override {
    return front_.engine->memory_used() + (waiting_.engine ? waiting_.engine->memory_used() : 0);
  }

 private:
  enum class Stage : std::uint8_t { leading, warming_up, on_trial, catching_up };

  [[nodiscard]] EngineKind kind_of(std::size_t rival) const { return rivals_.at(rival)->kind; }

  [[nodiscard]] World world() const {
    World now = setting_;
    now.pattern = snapshot(std::nullopt);
    return now;
  }

  void run_turn(const Count& generations, const Watch& watch) {
    const Stopwatch stopwatch;
    Seconds watching{};
    std::stop_source whistle;
    const auto check = [&](double fraction) {
      const Seconds before = stopwatch.read();
      if (!watch.proceed(fraction) || turn_.is_over(elapsed(), before - watching))
        whistle.request_stop();
      watching += stopwatch.read() - before;
    };
    try {
      front_.engine->advance(generations, {whistle.get_token(), check});
    } catch (const MemoryLimitError&) {
      give_way();
      return;
    }
    const Seconds taken = stopwatch.read() - watching;
    turn_.taken += taken;
    spent_ += taken;
  }

  void end_turn(const Count& left) {
    const double pace = turn_.pace(elapsed());
    if (stage_ == Stage::leading) {
      // A caller who asks for a little at a time will probably go on as long again.
      if (!begin_trial(pace, std::max(left, elapsed()))) lead();
    } else if (pace > pace_to_beat_) {
      lead();
      if (front_.memory < resources_.memory / 2) take_up(world(), front_.rival);
    } else if (stage_ == Stage::warming_up && pace > 0) {
      begin(Stage::on_trial, turn_.length);
    } else {
      stage_ = Stage::catching_up;
    }
  }

  bool begin_trial(double pace, const Count& left) {
    const std::size_t rival = 1 - front_.rival;
    const EngineKind kind = kind_of(rival);
    const Seconds to_come(left.to_double() / pace);
    const Seconds allowance = odds::allowance(kind, spent_, to_come);
    pace_to_beat_ = pace * odds::margin(kind_of(front_.rival), kind, spent_, to_come);
    if (pace_to_beat_ > odds::top_pace(kind) || guess_snapshot_time(*this) > allowance)
      return false;

    const Stopwatch stopwatch;
    const World now = world();
    if (odds::load_time(kind, now) > allowance) return false;
    // The leader needs room to catch up and be copied. The least is what every engine leaves free.
    const std::uint64_t memory = resources_.memory;
    const std::uint64_t room = std::max(memory - std::min(memory, 2 * memory_used()), memory / 16);
    std::optional<Runner> challenger = load(rival, now, room);
    spent_ += stopwatch.read();
    if (!challenger) return false;
    waiting_ = std::exchange(front_, std::move(*challenger));
    begin(Stage::warming_up, allowance / 2);
    return true;
  }

  void catch_up(const Watch& watch) {
    try {
      waiting_.engine->advance(elapsed() - waiting_.generation(), watch);
      if (waiting_.generation() < elapsed()) return;
      std::swap(front_, waiting_);
    } catch (const MemoryLimitError&) {  // NOLINT(bugprone-empty-catch): the challenger stays
    }
    lead();
  }

  void lead() {
    waiting_ = {};
    begin(Stage::leading, std::max(spent_, first_turn));
  }

  void begin(Stage stage, Seconds length) {
    stage_ = stage;
    turn_ = {.start = elapsed(), .length = length, .patience = stage == Stage::leading ? 4.0 : 1.0};
  }

  // The engine in front has run out of memory.
  void give_way() {
    if (stage_ != Stage::leading) {
      stage_ = Stage::catching_up;
      return;
    }
    if (front_.memory == resources_.memory) outgrown_at_.at(front_.rival) = elapsed();
    take_up(world(), 1 - front_.rival);
  }

  void take_up(const World& now, std::size_t first_choice) {
    const Count generation = front_.engine ? elapsed() : 0;
    front_ = {front_.rival,
              std::make_unique<Parked>(now.pattern, kind_of(front_.rival), resources_), generation};
    for (const std::size_t rival : {first_choice, 1 - first_choice}) {
      if (outgrown_at_.at(rival) == generation) continue;
      if (std::optional<Runner> runner = load(rival, now, resources_.memory)) {
        front_ = std::move(*runner);
        lead();
        return;
      }
      outgrown_at_.at(rival) = generation;
    }
    throw MemoryLimitError("the pattern", resources_.memory);
  }

  // None if it does not fit.
  [[nodiscard]] std::optional<Runner> load(std::size_t rival, const World& now,
                                           std::uint64_t memory) const {
    Resources share = resources_;
    share.memory = memory;
    const EngineType& type = *rivals_.at(rival);
    if (type.memory_needed(now.rule, now.grid, share) > static_cast<double>(memory) ||
        odds::load_time(type.kind, now) == Seconds::max()) {
      return std::nullopt;
    }
    try {
      return Runner{rival, type.load(now, share), elapsed(), memory};
    } catch (const ResourceError&) {
      return std::nullopt;
    }
  }

  Rivals rivals_;
  Resources resources_;
  World setting_;   // all but the cells
  Runner front_;    // has the present generation
  Runner waiting_;  // the old leader, during a trial
  Stage stage_ = Stage::leading;
  Turn turn_{};
  Seconds spent_{};
  double pace_to_beat_ = 0;  // generations a second
  std::array<std::optional<Count>, 2> outgrown_at_;
};

}  // namespace

std::unique_ptr<Engine> race(Rivals rivals, const World& world, const Resources& resources) {
  return std::make_unique<Race>(rivals, world, resources);
}

}  // namespace life
