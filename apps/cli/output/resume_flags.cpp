#include "cli/output/resume_flags.h"

#include <fmt/format.h>

#include "common/console.h"

namespace life::cli {

bool has_content(const std::filesystem::path& file) {
  std::error_code ignored;
  return is_regular_file(file, ignored) && !is_empty(file, ignored);
}

void ResumeFlags::refuse_without(std::string_view what) const {
  reject_unused_flags({&resume, &overwrite}, fmt::format("without {}", what));
}

bool ResumeFlags::resumes_from(const std::filesystem::path& file) const {
  reject_together(resume, overwrite);
  if (!has_content(file)) {
    if (resume) {
      note(fmt::format("note: {} {}, so this starts from the beginning", file.string(),
                       exists(file) ? "is empty" : "does not exist"));
    }
    return false;
  }
  if (!resume && !overwrite) {
    throw InputError(fmt::format(
        "{} exists; give --resume to go on from it, or --overwrite to replace it", file.string()));
  }
  return bool{resume};
}

void ResumeFlags::choose_resume() {
  resume.given = {""};
  overwrite.given.clear();
}

}  // namespace life::cli
