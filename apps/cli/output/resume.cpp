#include "cli/output/resume.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "common/console.h"

namespace life::cli {
namespace {

std::string quoted_for_shell(std::string_view word) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || only_of({&c, 1}, "./_-+:,=");
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  // A terminal cannot show control codes, so those go in the shell's $'...' form.
  const bool needs_escapes = printable(word) != word;
  std::string quoted = needs_escapes ? "$'" : "'";
  for (const char c : word) {
    if (needs_escapes && !is_plain(c)) {
      quoted += fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
    } else {
      quoted += c == '\'' ? R"('\'')" : std::string(1, c);
    }
  }
  return quoted + '\'';
}

// Returns one use of a flag as the user would type it, such that its value cannot be taken for a
// flag.
std::string as_typed(const Flag& flag, const std::string& value) {
  const bool looks_like_flag = value.size() > 1 && value.starts_with('-');
  if (!flag.names.starts_with('-')) return quoted_for_shell(looks_like_flag ? "./" + value : value);
  if (flag.value_name.empty()) return flag.name();
  if (looks_like_flag) return flag.name() + '=' + quoted_for_shell(value);
  return flag.names.substr(0, flag.names.find(',')) + ' ' + quoted_for_shell(value);
}

}  // namespace

bool has_content(const std::filesystem::path& file) {
  std::error_code ignored;
  return is_regular_file(file, ignored) && !is_empty(file, ignored);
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

std::string shell_command(std::string_view name, const std::vector<FlagGroup>& flags,
                          bool is_on_cluster) {
  std::string command = fmt::format("{} {}", is_on_cluster ? "mpirun life-cluster" : "life", name);
  for (const FlagGroup& group : flags) {
    for (const Flag* flag : group.flags) {
      for (const std::string& value : flag->given) command += ' ' + as_typed(*flag, value);
    }
  }
  return command;
}

}  // namespace life::cli
