// A backend does the heavy work of `run`, `census` and `sweep`: in this process, or on a cluster.
// The commands themselves are the same for both.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "base/non_copyable.h"
#include "common/start_flags.h"
#include "format/world_to_write.h"
#include "life/census.h"
#include "life/sweep.h"

namespace life::cli {

/// A loaded run. It has the operations on all of the cells at once, which each backend does in its
/// own way.
class RunHandle : public Interface {
 public:
  /// Returns the run's simulation. Do not call `world()` or `restart()` on it: on a cluster, the
  /// cells may not fit in one process.
  virtual Simulation& simulation() = 0;
  /// Advances until the cells repeat, as `advance_until_repeat` does.
  virtual std::optional<Cycle> find_repeat(const Count& limit, const Watch& watch) = 0;
  /// Returns a function that takes the run back to its present generation.
  virtual std::function<void()> bookmark() = 0;
  /// Returns the cells for saving. The result is valid until the run advances.
  virtual WorldToWrite cells() = 0;
  /// Returns the cells for the last save. It may free the engine's memory, so the run cannot be
  /// used afterwards.
  virtual WorldToWrite last_cells() { return cells(); }
};

/// The place where runs, censuses and sweeps are computed.
class Backend : public Interface {
 public:
  /// A run's start and its handle. The cells are in the handle, and the start may have none.
  using LoadedRun = std::pair<Start, std::unique_ptr<RunHandle>>;
  /// Makes the start that the flags ask for, and loads it into an engine. `approve` sees the rule
  /// and the grid before any time goes into a soup.
  virtual LoadedRun load_run(const StartFlags& flags, const RunOptions& options,
                             const Approve& approve) = 0;
  /// Returns the start that the flags ask for, without its cells. No soup is made.
  virtual Start start_without_cells(const StartFlags& flags, const RunOptions& options) = 0;

  /// Extends a census to `soups` soups, as `life::extend` does.
  virtual void extend(Census& census, std::uint64_t soups, const RunOptions& options,
                      const Watch& watch) = 0;
  /// Runs a sweep's trials from index `first` to the end, as `life::run_sweep` does.
  virtual void run_sweep(const Sweep& sweep, std::uint64_t first,
                         const std::function<void(const Trial&)>& take, const RunOptions& options,
                         const Watch& watch) = 0;

  /// Whether this is a cluster, where a launcher such as mpirun stands between the program and the
  /// user's terminal.
  [[nodiscard]] virtual bool is_cluster() const = 0;
};

/// Returns the backend that works in this process.
Backend& local_backend();

}  // namespace life::cli
