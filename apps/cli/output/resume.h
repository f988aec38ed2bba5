// Resuming the files that take long to make: a run's checkpoint, a census's log and a sweep's rows.
// Such a file is never replaced unless the user asks. A job that stops prints the command that
// resumes it, which the user can paste into a shell.
#pragma once

#include <filesystem>
#include <string_view>

#include "common/command.h"

namespace life::cli {

/// Whether the path names a regular file that is not empty.
bool has_content(const std::filesystem::path& file);

/// The flags that say what to do with a results file that already exists.
struct ResumeFlags {
  Flag resume{"--resume", "", "Go on from what that file has, or start it if there is none"};
  Flag overwrite{"--overwrite", "", "Start again, and replace that file"};

  /// Whether the job is to go on from this file, which it must have claimed. Throws InputError if
  /// the file has content and neither flag says what to do with it.
  [[nodiscard]] bool resumes_from(const std::filesystem::path& file) const;
  /// Sets the flags as the command that resumes this job needs them.
  void choose_resume();
};

/// Returns "life NAME", or its equivalent on a cluster, followed by every flag that was given,
/// quoted for the shell.
std::string shell_command(std::string_view name, const std::vector<FlagGroup>& flags,
                          bool is_on_cluster);

}  // namespace life::cli
