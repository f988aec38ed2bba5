// `life-cluster` is `life run`, `census` and `sweep`, with the work done by the processes of an MPI
// job, which are called ranks. See rank_group.h for how they cooperate.
#include <exception>
#include <optional>
#include <utility>

#include "cluster/cluster_backend.h"
#include "cluster/host.h"
#include "cluster/network.h"
#include "common/failure.h"

namespace life::cluster {
namespace {

cli::Command cluster_command(cli::Backend& cluster) {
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
    const std::unique_ptr<cli::Backend> cluster = cluster_backend(ranks);
    const int status = cli::run_reporting_failure(cluster_command(*cluster), arguments);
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
