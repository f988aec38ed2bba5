// Where the heavy work of `run`, `census` and `sweep` is done: in this process, or on a cluster.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "common/start_flags.h"
#include "format/world_to_write.h"
#include "life/census.h"
#include "life/sweep.h"

namespace life::cli {

/// One run, and what is done with all of its cells at once.
class RunHandle {
 public:
  RunHandle() = default;
  RunHandle(const RunHandle&) = delete;
  RunHandle& operator=(const RunHandle&) = delete;
  RunHandle(RunHandle&&) = delete;
  RunHandle& operator=(RunHandle&&) = delete;
  virtual ~RunHandle() = default;

  /// Not for its `world` or `restart`, as the cells may fit no one process.
  virtual Simulation& simulation() = 0;
  /// As `advance_until_repeat`.
  virtual std::optional<Cycle> find_repeat(const Count& limit, const Watch& watch) = 0;
  /// Returns a way back to this generation.
  virtual std::function<void()> bookmark() = 0;
  /// Good until the run goes on.
  virtual WorldToWrite cells() = 0;
  /// Likewise, when the run is over, which may free its memory for the save.
  virtual WorldToWrite last_cells() { return cells(); }
};

class Backend {
 public:
  Backend() = default;
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  Backend(Backend&&) = delete;
  Backend& operator=(Backend&&) = delete;
  virtual ~Backend() = default;

  /// The start may have no cells, which the stage has instead.
  using LoadedRun = std::pair<Start, std::unique_ptr<RunHandle>>;
  virtual LoadedRun load_run(const StartFlags& flags, const RunOptions& options,
                             const Approve& approve) = 0;
  /// Gives only the start, without its cells. No soup is made.
  virtual Start start_without_cells(const StartFlags& flags, const RunOptions& options) = 0;

  /// As the library's functions.
  virtual void extend(Census& census, std::uint64_t soups, const RunOptions& options,
                      const Watch& watch) = 0;
  virtual void run_sweep(const Sweep& sweep, std::uint64_t first,
                         const std::function<void(const Trial&)>& take, const RunOptions& options,
                         const Watch& watch) = 0;

  /// If so, a launcher stands between the program and the user's terminal.
  [[nodiscard]] virtual bool is_cluster() const = 0;
};

Backend& local_backend();

}  // namespace life::cli
