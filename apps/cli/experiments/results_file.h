// The -o of a census or a sweep.
#pragma once

#include <memory>
#include <string_view>

#include "cli/output/destination.h"
#include "cli/output/resume_flags.h"
#include "common/console.h"

namespace life::cli {

class ResultsFile {
 public:
  /// Claims the file, if there is one. Throws if it may not, or cannot, be written.
  ResultsFile(const Flag& output, const ResumeFlags& flags, OutputClaim::Use use)
      : claim_(output ? claim_output(output_path(output.text()), use) : nullptr),
        is_standard_output_(output && !claim_) {
    if (!is_resumable()) flags.refuse_without("-o and an ordinary file");
    resumes_ = is_resumable() && flags.resumes_from(claim_->path());
  }

  /// The claim is null for standard output, and if there is no -o.
  [[nodiscard]] OutputClaim* claim() const { return claim_.get(); }
  [[nodiscard]] bool is_standard_output() const { return is_standard_output_; }
  /// Whether it is an ordinary file, from which a later job could go on.
  [[nodiscard]] bool is_resumable() const { return claim_ && !claim_->is_stream(); }
  /// Whether this job goes on from what the file has.
  [[nodiscard]] bool resumes() const { return resumes_; }

  /// Prints to standard output, or to standard error if the results go there.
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
