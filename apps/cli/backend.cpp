#include "cli/backend.h"

#include <utility>

#include "common/progress_bar.h"

namespace life::cli {
namespace {

class LocalRunHandle final : public RunHandle {
 public:
  LocalRunHandle(World world, const RunOptions& options)
      : simulation_(std::move(world), options), memory_(options.memory) {}

  Simulation& simulation() override { return simulation_; }
  std::optional<Cycle> find_repeat(const Count& limit, const Watch& watch) override {
    return advance_until_repeat(simulation_, limit, watch, memory_);
  }
  std::function<void()> bookmark() override {
    return [this, world = simulation_.world()] { simulation_.restart(world); };
  }
  WorldToWrite cells() override { return WorldToWrite::of(simulation_.world()); }
  WorldToWrite last_cells() override {
    const ProgressBar bar("Collecting");
    return WorldToWrite::of(Simulation(std::move(simulation_)).world());
  }

 private:
  Simulation simulation_;
  std::optional<std::uint64_t> memory_;
};

// Throws if the dense engine would not fit in memory. Only a grid that is mostly empty fits in less
// than that engine needs, so a soup that fills its grid can be refused before it is made.
void require_room_when_full(const Rule& rule, const Grid& grid, RunOptions options) {
  if (options.engine != EngineKind::automatic || !grid.is_finite() || !rule.has_table()) return;
  options.engine = EngineKind::dense;
  check_runnable(rule, grid, options);
}

class LocalBackend final : public Backend {
 public:
  LoadedRun load_run(const StartFlags& flags, const RunOptions& options,
                     const Approve& approve) override {
    Start start = make_start(flags, [&](const Rule& rule, const Grid& grid) {
      check_runnable(rule, grid, options);
      if (flags.random && !flags.soup_size) require_room_when_full(rule, grid, options);
      approve(rule, grid);
    });
    const ProgressBar bar("Loading");
    World world = start.world;
    start.world.pattern = {};
    return {std::move(start), std::make_unique<LocalRunHandle>(std::move(world), options)};
  }

  Start start_without_cells(const StartFlags& flags, const RunOptions& /*options*/) override {
    Start start = plan_start(flags);
    if (!start.soup) start = make_start(flags, {});
    start.world.pattern = {};
    return start;
  }

  void extend(Census& census, std::uint64_t soups, const RunOptions& options,
              const Watch& watch) override {
    life::extend(census, soups, options, watch);
  }

  void run_sweep(const Sweep& sweep, std::uint64_t first,
                 const std::function<void(const Trial&)>& take, const RunOptions& options,
                 const Watch& watch) override {
    life::run_sweep(sweep, first, sweep.size(), take, options, watch);
  }

  [[nodiscard]] bool is_cluster() const override { return false; }
};

}  // namespace

Backend& local_backend() {
  static LocalBackend backend;
  return backend;
}

}  // namespace life::cli
