// The pattern files that `life run` writes: its result, its checkpoint, and the partial file that a
// stopped run leaves if it has no checkpoint.
#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>

#include "base/stopwatch.h"
#include "cli/backend.h"
#include "cli/output/destination.h"
#include "cli/run/checkpoint.h"
#include "cli/run/flags.h"

namespace life::cli {

/// Claims and writes the pattern files of one run.
class RunSaves {
 public:
  /// Claims the files. Throws for flags that are wrong, for a file that cannot be written, and for
  /// a checkpoint that this run may not replace.
  RunSaves(const RunFlags& flags, const ReadOptions& shared);

  /// Whether the result goes to standard output, so that the report must go to standard error.
  [[nodiscard]] bool uses_standard_output() const {
    return result_ && result_->is_standard_output();
  }
  /// Whether the result is saved as pairs, the format to which --base applies.
  [[nodiscard]] bool writes_pairs() const { return result_ && result_->format() == Format::pairs; }
  /// Whether the run has any file to write, and so any reason to go on if its report fails.
  [[nodiscard]] bool any() const { return result_ || checkpoint_ || flags_.plot; }
  /// Whether the PATTERN is the checkpoint itself, which the run will then replace.
  [[nodiscard]] bool starts_from_checkpoint() const { return starts_from_checkpoint_; }
  /// Returns the file that --resume goes on from, or nothing if the run starts from the beginning.
  [[nodiscard]] const std::optional<std::filesystem::path>& resumed_file() const {
    return resumed_file_;
  }

  /// Throws InputError if the format of a file could not hold a world with this rule and grid.
  void require_room_for(const Rule& rule, const Grid& grid) const;
  /// Throws InputError if a save would replace the PATTERN's file. It is for a run that dropped
  /// that file's marks.
  void refuse_to_replace_pattern() const;

  /// Writes the first checkpoint, unless the run goes on from one. Stopping `abandon` cancels this
  /// save and any later one.
  void begin(RunHandle& handle, const CheckpointInfo& info, std::stop_token abandon);
  /// Whether the run has a checkpoint, and the --checkpoint-every interval has passed since its
  /// last save.
  [[nodiscard]] bool is_checkpoint_due() const {
    return checkpoint_ && since_checkpoint_.read() >= interval_;
  }
  /// Saves the checkpoint if the run has gone beyond it. A failure only prints a note, since the
  /// run itself is worth more.
  void update_checkpoint(RunHandle& handle, const CheckpointInfo& info);

  /// Saves a finished run's result and its checkpoint. Each is tried, and rescued, even if the
  /// other fails.
  void save_result(WorldToWrite cells, const CheckpointInfo& info);
  /// Saves a run that stopped early, to its checkpoint or else to a partial file. Returns the file
  /// from which the run can be resumed, if there is one.
  std::optional<std::filesystem::path> save_stopped(WorldToWrite cells, const CheckpointInfo& info);

 private:
  [[nodiscard]] std::optional<std::filesystem::path> partial_name() const;
  [[nodiscard]] std::filesystem::path save_beside(const std::filesystem::path& name,
                                                  WorldToWrite cells,
                                                  const CheckpointInfo& info) const;

  const RunFlags& flags_;
  std::optional<std::uint64_t> memory_;
  Seconds interval_;
  std::optional<Destination> result_;
  std::optional<Checkpoint> checkpoint_;
  bool starts_from_checkpoint_ = false;
  std::optional<std::filesystem::path> resumed_file_;
  Stopwatch since_checkpoint_;
  Count checkpoint_generation_;
  std::stop_token abandon_;
};

}  // namespace life::cli
