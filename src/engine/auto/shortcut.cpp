// A finite grid has only so many states, so every run on one ends in a cycle. A small share of the
// time goes to looking for it, and from then on any generation is less than a period away.
#include "engine/auto/shortcut.h"

#include <algorithm>
#include <utility>

#include "engine/repeat_finder.h"

namespace life {
namespace {

constexpr double share_for_looks = 1.0 / 32;

class Shortcut final : public Engine {
 public:
  Shortcut(std::unique_ptr<Engine> engine, const Grid& grid)
      : engine_(std::move(engine)),
        finder_(RepeatFinder({.grid = grid}, {share_for_looks, guess_snapshot_time(*engine_)})) {}

  void advance(const Count& generations, const Watch& watch) override {
    const Count goal = elapsed() + generations;
    const Watch part = watch_towards(goal, generations, *this, watch);
    while (finder_ && elapsed() < goal && !watch.stop.stop_requested()) {
      search(*finder_, goal - elapsed(), part);
    }
    if (watch.stop.stop_requested()) return;
    const Count left = goal - elapsed();
    if (period_ && left >= *period_) skipped_ += left - (left % *period_);
    engine_->advance(goal - elapsed(), part);
  }

  [[nodiscard]] Count elapsed() const override { return engine_->elapsed() + skipped_; }
  [[nodiscard]] Count population() const override { return engine_->population(); }
  [[nodiscard]] std::optional<Bounds> bounds() const override { return engine_->bounds(); }
  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override {
    return engine_->snapshot(region);
  }
  [[nodiscard]] EngineInfo info() const override { return engine_->info(); }
  [[nodiscard]] std::uint64_t memory_used() const override { return engine_->memory_used(); }

 private:
  void search(RepeatFinder& finder, const Count& left, const Watch& watch) {
    // Counted here, as an exception may have ended the last advance.
    const Count uncounted = engine_->elapsed() - finder.generation();
    finder.pass(uncounted.to_int64().value_or(0), std::exchange(stepping_, {}));
    if (const auto repeat = finder.look([&] { return snapshot(std::nullopt); }))
      period_ = repeat->period;
    if (period_ || finder.generation() > RepeatFinder::last_generation) {
      finder_.reset();
      return;
    }
    const Stopwatch stopwatch;
    engine_->advance(std::min<Count>(left, finder.wait()), watch);
    stepping_ = stopwatch.read();
  }

  std::unique_ptr<Engine> engine_;
  std::optional<RepeatFinder> finder_;
  Seconds stepping_{};  // that the finder has not been told of
  std::optional<Count> period_;
  Count skipped_;
};

}  // namespace

std::unique_ptr<Engine> with_shortcut(std::unique_ptr<Engine> engine, const Grid& grid) {
  return std::make_unique<Shortcut>(std::move(engine), grid);
}

}  // namespace life
