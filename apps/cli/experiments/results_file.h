// The file that -o names in `life census` and `life sweep`.
#pragma once

#include <memory>
#include <string_view>

#include "cli/output/destination.h"
#include "cli/output/resume.h"
#include "common/console.h"

namespace life::cli {

/// A census's log or a sweep's CSV file: its claim, and whether the job resumes from it.
class ResultsFile {
 public:
  /// Claims the file, if there is one. Throws if it may not, or cannot, be written.
  ResultsFile(const Flag& output, const ResumeFlags& flags, OutputClaim::Use use)
      : claim_(output ? claim_output(output_path(output.text()), use) : nullptr),
        is_standard_output_(output && !claim_) {
    if (!is_resumable())
      reject_unused_flags({&flags.resume, &flags.overwrite}, "without -o and an ordinary file");
    resumes_ = is_resumable() && flags.resumes_from(claim_->path());
  }

  /// Returns the file's claim, which is null for standard output, and if there is no -o.
  [[nodiscard]] OutputClaim* claim() const { return claim_.get(); }
  [[nodiscard]] bool is_standard_output() const { return is_standard_output_; }
  /// Whether the results go to an ordinary file, from which a later job could resume.
  [[nodiscard]] bool is_resumable() const { return claim_ && !claim_->is_stream(); }
  /// Whether this job resumes from what the file already has.
  [[nodiscard]] bool resumes() const { return resumes_; }

  /// Prints the summary to standard output, or to standard error if the results take standard
  /// output.
  void print_summary(std::string_view summary) const {
    (is_standard_output_ ? print_aside : print)(summary);
    flush_output();
  }

 private:
  std::shared_ptr<OutputClaim> claim_;
  bool is_standard_output_;
  bool resumes_ = false;
};

}  // namespace life::cli
