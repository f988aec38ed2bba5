// The flags --resume and --overwrite, for the files that take long to make: a run's checkpoint, a
// census's log and a sweep's rows. Such a file is never replaced unless the user asks.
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

  /// Throws InputError, which says that it has no effect "without `what`", if either flag is given.
  void refuse_without(std::string_view what) const;
  /// Whether the job is to go on from this file, which it must have claimed. Throws InputError if
  /// the file has content and neither flag says what to do with it.
  [[nodiscard]] bool resumes_from(const std::filesystem::path& file) const;
  /// Sets the flags as the command that resumes this job needs them.
  void choose_resume();
};

}  // namespace life::cli
