// Loads the cells of `life run`, and says how to resume it. A resumed run takes its cells from its
// checkpoint, but counts generations from its original start.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/backend.h"
#include "cli/run/checkpoint.h"
#include "cli/run/flags.h"
#include "cli/run/saves.h"

namespace life::cli {

/// Loads a run's cells: those of its start, or with --resume those of its checkpoint.
class RunLoader {
 public:
  /// `saves` and `backend` must outlive the loader. `approve` sees the rule and grid of each load.
  RunLoader(RunFlags flags, const RunSaves& saves, Backend& backend, const RunOptions& options,
            Approve approve);

  /// Loads the checkpoint if the run resumes, and otherwise the start. Throws InputError if the
  /// checkpoint is of another run.
  std::unique_ptr<RunHandle> load();
  /// Loads the original start, even if the run resumes.
  std::unique_ptr<RunHandle> load_start();

  /// Returns the original start, without its cells.
  [[nodiscard]] const Start& start() const { return start_; }
  /// Whether `load` gave a later generation than `load_start` would.
  [[nodiscard]] bool is_resumed() const { return is_resumed_; }
  /// Returns what the run's plot had sampled when the checkpoint was written.
  [[nodiscard]] const std::vector<std::string>& plot_samples() const { return plot_samples_; }
  /// Returns the `CheckpointInfo::start` of this run. The first call reads the pattern's file.
  const std::string& start_description();

  /// Prints the command that goes on from the file `saved`, and writes what this one would have.
  /// `goal` is the generation that the run was to reach, if that is known.
  void note_how_to_resume(const std::filesystem::path& saved,
                          const std::optional<Count>& goal) const;

 private:
  [[nodiscard]] bool has_start_to_go_back_to() const;
  [[nodiscard]] StartFlags flags_for(const std::filesystem::path& checkpoint) const;
  std::unique_ptr<RunHandle> resume_from(const std::filesystem::path& checkpoint);
  std::unique_ptr<RunHandle> repeat_run(std::unique_ptr<RunHandle> saved,
                                        const std::filesystem::path& file);

  RunFlags flags_;  // This copy gains the seed of a soup, if that was drawn.
  const RunSaves& saves_;
  Backend& backend_;
  RunOptions options_;
  Approve approve_;
  Start start_;
  bool is_resumed_ = false;
  std::vector<std::string> plot_samples_;
  std::optional<std::string> start_description_;
};

}  // namespace life::cli
