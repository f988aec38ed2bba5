// `life-cluster` is `life run`, `census` and `sweep`, with the work done by the processes of an MPI
// job, which are called ranks. See rank_group.h for how they cooperate.
#include <algorithm>
#include <exception>
#include <optional>
#include <utility>

#include "analysis/census/batch.h"
#include "analysis/sweep/small_boards.h"
#include "cluster/batches.h"
#include "cluster/cluster_run.h"
#include "cluster/host.h"
#include "cluster/network.h"
#include "common/failure.h"

namespace life::cluster {
namespace {

class ClusterBackend final : public cli::Backend {
 public:
  explicit ClusterBackend(RankGroup& ranks) : ranks_(ranks) {}

  LoadedRun load_run(const cli::StartFlags& flags, const RunOptions& options,
                     const Approve& approve) override {
    return load_run_on(ranks_, flags, options, approve);
  }

  Start start_without_cells(const cli::StartFlags& flags, const RunOptions& options) override {
    return start_without_cells_on(ranks_, flags, options);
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

cli::Command cluster_command(ClusterBackend& cluster) {
  cli::Command root{
      .name = "life-cluster",
      .summary = "Lifeform on the ranks of an MPI job. --threads and --memory are for each rank.",
      .examples = {"run --grid 4096x4096 --edges wrap --random 0.5 -g 1000 --checkpoint grid.bits",
                   "census --soups 2000 --root lifeform -o log.txt",
                   "sweep --grid 32x32 --edges wrap --trials 1000 --seed 1 -o runs.csv"},
      .subcommands = {cli::run_command(cluster), cli::census_command(cluster),
                      cli::sweep_command(cluster)}};
  for (std::size_t i = 0; i < root.examples.size(); ++i) {
    cli::Command& command = root.subcommands[i];
    root.examples[i].insert(0, "mpirun -n 2 life-cluster ");
    command.examples = {root.examples[i]};
    command.run = [run = std::move(command.run)] {
      require_every_slurm_task();
      return run();
    };
  }
  return root;
}

// Does this rank's part of the job. Returns the job's exit status on rank 0, and nothing on the
// others.
std::optional<int> take_part(std::span<char* const> arguments) {
  const network::MpiScope mpi;
  try {
    RankGroup ranks;
    if (network::rank() > 0) {
      ranks.serve();
      return std::nullopt;
    }
    ClusterBackend cluster(ranks);
    const int status = cli::run_reporting_failure(cluster_command(cluster), arguments);
    RankGroup::shut_down();
    return status;
  } catch (const std::exception&) {
    network::abort(cli::report_failure());
  }
}

}  // namespace
}  // namespace life::cluster

int main(int count, char** texts) try {
  life::cli::begin_program();
  const auto status = life::cluster::take_part({texts, static_cast<std::size_t>(count)});
  return status ? life::cli::end_program(*status) : life::cli::status::done;
} catch (const std::exception&) {
  return life::cli::report_failure();
}
