// One of the engines in a race.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "base/forecast.h"
#include "engine/auto/race_policy.h"
#include "engine/snapshot_only_engine.h"
#include "life/error.h"
#include "pattern/quadtree.h"

namespace life {

/// A type of engine, the generation that it has reached in a race, and its measured speed.
///
/// A contender is *loaded* if it can run, *parked* if it only holds a snapshot of the cells, and
/// otherwise empty, as it is at first.
class Contender {
 public:
  Contender(const EngineType& type, const Count& population)
      : last_sample{0, population}, type_(&type) {}

  [[nodiscard]] const EngineType& type() const { return *type_; }
  [[nodiscard]] bool has_cells() const { return engine_ != nullptr; }
  [[nodiscard]] bool is_loaded() const { return memory_limit_ > 0; }
  /// Returns the engine. The contender must have cells.
  [[nodiscard]] Engine& engine() const { return *engine_; }
  /// Returns the generation, counted from the start of the race, or -1 if there are no cells.
  [[nodiscard]] Count generation() const { return engine_ ? start_ + engine_->elapsed() : -1; }
  [[nodiscard]] std::uint64_t memory_used() const { return engine_ ? engine_->memory_used() : 0; }
  /// Returns the bytes that the engine was allowed when it was loaded.
  [[nodiscard]] std::uint64_t memory_limit() const { return memory_limit_; }

  /// Returns the speed of the latest turn, in generations a second.
  [[nodiscard]] double speed() const { return speed_; }
  /// Returns the time of all the finished turns together.
  [[nodiscard]] Seconds spent() const { return spent_; }
  /// Returns an estimate of the time to get from one generation to another.
  [[nodiscard]] Seconds forecast(const Count& from, const Count& to) const {
    const Seconds by_trend =
        trend_.time_to((done_ + to - from).to_double(), spent_ - spent_before_load_);
    if (type_->learns) return by_trend;
    // Other engines only seem to gather speed, because they start with a cold cache.
    return std::max(by_trend, Seconds((to - from).to_double() / speed_));
  }
  /// Notes how far the engine has got, after `taken` of the present turn.
  void record_progress(Seconds taken) {
    trend_.record(engine_->elapsed().to_double(), spent_ + taken - spent_before_load_);
  }
  /// Notes the result of a finished turn.
  void record_turn(const Count& generations, Seconds taken) {
    record_progress(taken);
    done_ = engine_->elapsed();
    speed_ = generations.to_double() / taken.count();
    spent_ += taken;
  }

  /// Returns an estimate of the time that `load` takes, or the longest time if it is not worth
  /// trying.
  [[nodiscard]] Seconds load_time(const World& world) {
    was_promising_ = can_reach(world.pattern) && type_->is_promising(world);
    return was_promising_ ? type_->load_time(world) : Seconds::max();
  }
  /// Whether the engine was worth trying on the world that `load_time` last saw.
  [[nodiscard]] bool was_promising() const { return was_promising_; }
  /// Notes that the present generation is too large to go on from, so that `load` refuses it.
  void set_outgrown() { outgrown_at_ = generation(); }
  /// Makes an engine for the world, and returns whether it fits. If not, the contender is parked.
  bool load(const World& world, const Count& generation, const Resources& resources) {
    park(world, generation, resources);
    const double needed = type_->memory_needed(world.rule, world.grid, resources);
    if (outgrown_at_ == generation || needed > static_cast<double>(resources.memory) ||
        !can_reach(world.pattern))
      return false;
    try {
      engine_ = type_->load(world, resources);
    } catch (const ResourceError&) {
      return false;
    }
    memory_limit_ = resources.memory;
    spent_before_load_ = spent_;
    trend_ = {};
    return true;
  }
  /// Frees the engine, and holds this world's cells instead.
  void park(const World& world, Count generation, const Resources& resources) {
    engine_ =
        std::make_unique<SnapshotOnlyEngine>(world.pattern, world.rule, type_->kind, resources);
    start_ = std::move(generation);
    memory_limit_ = 0;
  }
  /// Frees the engine and the cells.
  void drop() {
    engine_.reset();
    memory_limit_ = 0;
  }

  /// The population when this contender was last considered for a trial.
  race_policy::RaceSample last_sample;
  /// The leader's speed at the latest handover of cells in which this contender took part.
  double speed_at_handover = 0;

 private:
  // An engine with 64-bit coordinates needs room around the cells, so it is kept well within them.
  [[nodiscard]] bool can_reach(const Pattern& pattern) const {
    const quadtree::NodeRef& root = quadtree::Access::root(pattern);
    return type_->reaches_beyond_64_bits || !root || root->level < quadtree::coordinate_level;
  }

  const EngineType* type_;
  std::unique_ptr<Engine> engine_;
  Count start_;  // The generation of the race at which `engine_` was made.
  std::uint64_t memory_limit_ = 0;
  std::optional<Count> outgrown_at_;
  bool was_promising_ = true;
  double speed_ = 0;
  Seconds spent_{};
  Seconds spent_before_load_{};
  Count done_;  // The generations from the load to the end of the latest turn.
  Forecast trend_;
};

}  // namespace life
