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

class RunSaves {
 public:
  /// Claims the files. Throws for flags that are wrong, for a file that cannot be written, and for
  /// a checkpoint that this run may not replace.
  RunSaves(const RunFlags& flags, const ReadOptions& shared);

  [[nodiscard]] bool uses_standard_output() const {
    return result_ && result_->is_standard_output();
  }
  [[nodiscard]] bool writes_pairs() const { return result_ && result_->format() == Format::pairs; }
  /// Whether the run has any file to write, and so any reason to go on if its report fails.
  [[nodiscard]] bool any() const { return result_ || checkpoint_ || flags_.plot; }
  /// Whether the PATTERN is the checkpoint itself, which the run will then replace.
  [[nodiscard]] bool starts_from_checkpoint() const { return starts_from_checkpoint_; }
  /// The file that --resume goes on from, if it has anything.
  [[nodiscard]] const std::optional<std::filesystem::path>& resumed_file() const {
    return resumed_file_;
  }

  /// Throws if a file could not hold such a world.
  void require_room_for(const Rule& rule, const Grid& grid) const;
  /// Throws if a save would replace the PATTERN's file, of which the run has only a part.
  void refuse_to_replace_pattern() const;

  /// Writes the first checkpoint, unless the run goes on from one. `abandon` ends any later save.
  void begin(RunHandle& handle, const CheckpointInfo& info, std::stop_token abandon);
  [[nodiscard]] bool is_checkpoint_due() const {
    return checkpoint_ && since_checkpoint_.read() >= interval_;
  }
  /// A failure is only noted, since the run itself is worth more.
  void update_checkpoint(RunHandle& handle, const CheckpointInfo& info);

  void save_result(WorldToWrite cells, const CheckpointInfo& info);
  /// Returns the file from which the run can be resumed, if it has one.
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
