#include "life/simulation.h"

#include <utility>

#include "engine/batch/one_tile.h"
#include "engine/choice.h"
#include "engine/snapshot_only_engine.h"
#include "life/error.h"
#include "world/world_checks.h"

namespace life {

void check_runnable(const Rule& rule, const Grid& grid, const RunOptions& options) {
  choose_engine(rule, grid, options);
}

Simulation::Simulation(World world, const RunOptions& options) : options_(options) {
  restart(std::move(world));
}

Simulation::Simulation(World setting, std::unique_ptr<Engine> engine)
    : setting_(std::move(setting)), engine_(std::move(engine)) {}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::restart(World world) {
  const EngineChoice choice = choose_engine(world.rule, world.grid, options_);
  require_consistent(world);
  options_.threads = choice.resources.threads;  // Asking the system again would be slow.
  options_.memory = choice.resources.memory;
  // The old engine is freed first, so that the two never hold memory at once.
  engine_ = std::make_unique<SnapshotOnlyEngine>(world.pattern, world.rule, choice.types[0]->kind,
                                                 choice.resources);
  setting_ = std::move(world);
  engine_ = choice.load(setting_);
  setting_.pattern = {};
}

Count Simulation::advance(const Count& generations, const Watch& watch) {
  if (generations < 0) throw InputError("Life cannot be run backwards");
  const Count before = engine_->elapsed();
  engine_->advance(generations, watch);
  return engine_->elapsed() - before;
}

Count Simulation::generation() const { return setting_.generation + engine_->elapsed(); }
Count Simulation::population() const { return engine_->population(); }
std::optional<Bounds> Simulation::bounds() const { return engine_->bounds(); }
Pattern Simulation::pattern(Box region) const { return engine_->snapshot(region); }
EngineInfo Simulation::info() const { return engine_->info(); }

World Simulation::world() const {
  World now = setting_;
  now.pattern = engine_->snapshot(std::nullopt);
  now.generation = generation();
  return now;
}

World evolve(World start, const Count& generations, const RunOptions& options, const Watch& watch) {
  Count left = generations;
  if (options.engine == EngineKind::automatic && !options.simd && options.threads != 0U) {
    left = advance_in_one_tile(start, generations);
    if (left == 0 && generations > 0) return start;
  }
  Simulation simulation(std::move(start), options);
  if (simulation.advance(left, watch) < left) throw Cancelled("the run was stopped");
  return simulation.world();
}

}  // namespace life
