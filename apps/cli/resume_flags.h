#pragma once

#include <filesystem>
#include <string_view>

#include "command.h"
#include "console.h"
#include "core/text.h"
#include "destination.h"
#include "format/file_io.h"
#include "interrupts.h"

namespace life::cli {

/// For a file that took long to make, and so is never touched unasked.
struct ResumeFlags {
  Flag output;
  Flag resume{"--resume", "", "Go on from what that file has"};
  Flag overwrite{"--overwrite", "", "Replace it"};

  /// Empty for standard output.
  [[nodiscard]] std::filesystem::path path() const { return output_path(output.text()); }
  [[nodiscard]] bool uses_standard_output() const { return output && path().empty(); }
  [[nodiscard]] bool is_stream() const { return path().empty() || is_special_file(path()); }

  /// Throws if the file may not, or cannot, be written. Says whether there is one to go on from.
  [[nodiscard]] bool check() const {
    refuse_together(resume, overwrite);
    if (!output || is_stream())
      refuse_idle({&resume, &overwrite}, "without -o and an ordinary file");
    if (!output || path().empty()) return false;
    OutputFile::check(path());
    if (is_stream() || !std::filesystem::exists(path())) return false;
    if (!resume && !overwrite)
      throw InputError(in_quotes(output.text()) +
                       " exists; give --resume to go on from it, or --overwrite");
    return resume && std::filesystem::file_size(path()) > 0;
  }

  /// To standard output, unless the file has that.
  void print_summary(std::string_view summary) const {
    print_unless_stuck([&] {
      (uses_standard_output() ? print_aside : print)(summary);
      flush_output();
    });
  }
};

}  // namespace life::cli
