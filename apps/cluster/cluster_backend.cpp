#include "cluster/cluster_backend.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "analysis/census/batch.h"
#include "analysis/sweep/small_boards.h"
#include "cluster/batches.h"
#include "cluster/cluster_engine.h"
#include "engine/cycle_search.h"
#include "io/file_io.h"

namespace life::cluster {
namespace {

class ClusterRunHandle final : public cli::RunHandle {
 public:
  ClusterRunHandle(RankGroup& ranks, std::unique_ptr<ClusterEngine> engine)
      : ranks_(ranks),
        engine_(*engine),
        simulation_(simulation_on(std::move(engine), engine_.setting())) {}

  Simulation& simulation() override { return simulation_; }

  std::optional<Cycle> find_repeat(const Count& limit, const Watch& watch) override {
    return CycleSearch(engine_, engine_.now(), limit, watch).run();
  }

  std::function<void()> bookmark() override {
    return [this, saved = engine_.now()] { engine_.restart(saved); };
  }

  WorldToWrite cells() override {
    const World setting = engine_.setting();
    WorldToWrite cells{setting,
                       engine_.bounds().value_or(Bounds{}),
                       engine_.population(),
                       static_cast<State>(setting.rule.states() - 1),
                       {}};
    cells.for_each_piece = [this, box = cells.box()](const WorldToWrite::TakePiece& take) {
      constexpr std::int64_t cells_in_a_piece = 1 << 23;
      const std::int64_t rows = 64 * (1 + (cells_in_a_piece / 64 / (box.width + 1)));
      for (std::int64_t y = box.y; y < box.bottom(); y += rows)
        take(engine_.snapshot(intersection(box, {box.x, y, box.width, rows})));
    };
    cells.fill_bits_file = [this, cells](const std::filesystem::path& path) {
      ranks_.call_all<&RankWorker::write_rows>(path.string(), bits::FileHeader(cells).shape);
    };
    return cells;
  }

 private:
  RankGroup& ranks_;
  ClusterEngine& engine_;
  Simulation simulation_;
};

// Has each rank read its own rows of the PATTERN. The ranks open a regular file themselves; any
// other text is found by rank 0, and sent to them.
Start read_on_every_rank(RankGroup& ranks, const cli::StartFlags& flags, std::uint64_t memory) {
  ReadOptions options = flags.read.options();
  std::string name = flags.pattern.text();
  std::optional<std::string> text;
  std::error_code ignored;
  if (name == "-" || !std::filesystem::is_regular_file(name, ignored) || is_special_file(name)) {
    PatternText found = cli::find_pattern(name, memory);
    add_what_is_known(found, options, cli::flag_words);
    name = found.name;
    text = std::move(found.text);
  }
  const std::vector<Loaded> parts = ranks.call_all<&RankWorker::read>(name, text, options);
  Loaded loaded = parts.front();
  loaded.has_dropped_marks = std::ranges::any_of(parts, &Loaded::has_dropped_marks);
  cli::note_how_read(loaded);
  return Start::of(std::move(loaded));
}

Start plan_or_read(RankGroup& ranks, const cli::StartFlags& flags, std::uint64_t memory) {
  Start start = cli::plan_start(flags);
  if (!start.soup) return read_on_every_rank(ranks, flags, memory);
  start.world.comments = {start.soup->comment()};
  return start;
}

class ClusterBackend final : public cli::Backend {
 public:
  explicit ClusterBackend(RankGroup& ranks) : ranks_(ranks) {}

  LoadedRun load_run(const cli::StartFlags& flags, const RunOptions& options,
                     const Approve& approve) override {
    if (options.engine != EngineKind::automatic && options.engine != EngineKind::dense)
      throw InputError("--engine: a cluster runs only the dense engine");
    const std::vector<Resources> resources =
        ranks_.call_all<&RankWorker::resolve_resources>(options);
    Start start = plan_or_read(ranks_, flags, resources.front().memory);
    require_splittable(start.world.grid);
    if (!start.world.rule.has_table()) {
      throw InputError(
          "a cluster runs only rules that are a table of 3x3 squares; use life run, or for a "
          "History pattern give its plain rule, as in --rule B3/S23");
    }
    approve(start.world.rule, start.world.grid);

    // Halos travel as they lie in memory, so all ranks need vectors of one size.
    const Simd simd = std::ranges::min(resources, {}, &Resources::simd).simd;
    auto engine = std::make_unique<ClusterEngine>(ranks_, start.world, simd, start.soup);
    return {std::move(start), std::make_unique<ClusterRunHandle>(ranks_, std::move(engine))};
  }

  Start start_without_cells(const cli::StartFlags& flags, const RunOptions& options) override {
    return plan_or_read(ranks_, flags,
                        ranks_.call_all<&RankWorker::resolve_resources>(options).front().memory);
  }

  void extend(Census& census, std::uint64_t soups, const RunOptions& options,
              const Watch& watch) override {
    // This counts no soups. It only throws for a rule or a root that a census cannot have.
    life::extend(census, census.soups, options);
    const std::uint64_t grain = batch_soups * resolve_resources(options);
    ranks_.call_all<&RankWorker::begin_census>(Census{census.root, census.rule, census.symmetry});
    const auto take = [&](Message& batch) { return append(census, batch.take<Census>()); };
    run_in_batches(ranks_, {census.soups, soups}, grain, take, watch);
  }

  void run_sweep(const Sweep& sweep, std::uint64_t first,
                 const std::function<void(const Trial&)>& take, const RunOptions& options,
                 const Watch& watch) override {
    const std::uint64_t grain =
        min_trials_for_lanes(sweep.rules.front(), sweep.grids.front()) * resolve_resources(options);
    ranks_.call_all<&RankWorker::begin_sweep>(sweep);
    const auto take_all = [&](Message& batch) {
      std::ranges::for_each(batch.take<std::vector<Trial>>(), take);
      return true;
    };
    run_in_batches(ranks_, {first, sweep.size()}, grain, take_all, watch);
  }

  [[nodiscard]] bool is_cluster() const override { return true; }

 private:
  // Has every rank choose its threads and memory, and returns the most threads that a rank has.
  unsigned resolve_resources(const RunOptions& options) {
    return std::ranges::max(ranks_.call_all<&RankWorker::resolve_resources>(options), {},
                            &Resources::threads)
        .threads;
  }

  RankGroup& ranks_;
};

}  // namespace

std::unique_ptr<cli::Backend> cluster_backend(RankGroup& ranks) {
  return std::make_unique<ClusterBackend>(ranks);
}

}  // namespace life::cluster
