#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "base/forecast.h"
#include "engine/auto/odds.h"
#include "engine/parked.h"
#include "life/error.h"

namespace life {

/// One side of a race: a kind of engine, the generation that it has got to, and its record.
class Runner {
 public:
  explicit Runner(const EngineType& type) : type_(&type) {}

  [[nodiscard]] EngineKind kind() const { return type_->kind; }
  [[nodiscard]] bool has_cells() const { return engine_ != nullptr; }
  [[nodiscard]] bool can_run() const { return memory_ > 0; }
  [[nodiscard]] Engine& engine() const { return *engine_; }
  /// Counted from the start of the race; -1 without cells.
  [[nodiscard]] Count generation() const { return engine_ ? start_ + engine_->elapsed() : -1; }
  [[nodiscard]] std::uint64_t memory_used() const { return engine_ ? engine_->memory_used() : 0; }
  [[nodiscard]] std::uint64_t memory_limit() const { return memory_; }

  /// Of its latest turn, in generations a second.
  [[nodiscard]] double pace() const { return pace_; }
  [[nodiscard]] Seconds spent() const { return spent_; }
  /// What it would take to get from one generation to another.
  [[nodiscard]] Seconds forecast(const Count& from, const Count& to) const {
    const Seconds by_trend =
        trend_.time_to((done_ + to - from).to_double(), spent_ - spent_before_load_);
    if (odds::learns(kind())) return by_trend;
    // The others only seem to gather speed, as they start with a cold cache.
    return std::max(by_trend, Seconds((to - from).to_double() / pace_));
  }
  /// In the course of a turn, and at its end.
  void record_progress(Seconds taken) {
    trend_.record(engine_->elapsed().to_double(), spent_ + taken - spent_before_load_);
  }
  void record_turn(const Count& generations, Seconds taken) {
    record_progress(taken);
    done_ = engine_->elapsed();
    pace_ = generations.to_double() / taken.count();
    spent_ += taken;
  }

  [[nodiscard]] double memory_needed(const World& world, const Resources& resources) const {
    return type_->memory_needed(world.rule, world.grid, resources);
  }
  /// Its present generation has proved too large to go on from, and will not be loaded again.
  void set_outgrown() { outgrown_at_ = generation(); }
  /// Says whether the world fits. If not, the runner is left parked.
  bool load(const World& world, const Count& generation, const Resources& resources) {
    park(world.pattern, generation, resources);
    if (outgrown_at_ == generation ||
        memory_needed(world, resources) > static_cast<double>(resources.memory) ||
        odds::load_time(kind(), world) == Seconds::max()) {
      return false;
    }
    try {
      engine_ = type_->load(world, resources);
    } catch (const ResourceError&) {
      return false;
    }
    memory_ = resources.memory;
    spent_before_load_ = spent_;
    trend_ = {};
    return true;
  }
  /// Frees the engine, but keeps the cells.
  void park(Pattern cells, Count generation, const Resources& resources) {
    engine_ = std::make_unique<Parked>(std::move(cells), kind(), resources);
    start_ = std::move(generation);
    memory_ = 0;
  }
  void drop() {
    engine_.reset();
    memory_ = 0;
  }

 private:
  const EngineType* type_;
  std::unique_ptr<Engine> engine_;
  Count start_;
  std::uint64_t memory_ = 0;
  std::optional<Count> outgrown_at_;
  double pace_ = 0;
  Seconds spent_{};
  Seconds spent_before_load_{};
  Count done_;  // since the load
  Forecast trend_;
};

}  // namespace life
