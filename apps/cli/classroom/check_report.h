// What `life check` says about a file or a program: to people (check_report.cpp), and as JSON, CSV
// or JUnit XML (check_record.cpp).
#pragma once

#include <optional>
#include <string>

#include "classroom/program/program_test.h"
#include "classroom/transcript/check.h"
#include "cli/classroom/classroom.h"
#include "frontend/record.h"

namespace life::cli {

/// A file that holds a transcript, or a folder that holds a program, and what was found of it.
struct Checked {
  std::string name;
  std::optional<bool> correct{};  ///< This is unset if the checker cannot tell.
  /// The verdict on the boards, if they could be read. For a program, they are those of one case.
  std::optional<check::Verdict> verdict{};
  std::optional<check::Cause> cause{};
  /// Why the checker cannot tell, or what went wrong other than the boards.
  std::string problem{};
  std::optional<check::ProgramVerdict> program{};
};

/// How rows, columns and boards are named where the transcript does not show it.
struct Numbering {
  const Assignment* assignment = nullptr;
  int base = 0;
};

/// Returns "correct", "wrong" or "cannot tell".
std::string_view verdict_word(const Checked& checked);
/// Returns the reason for the verdict, in one line with no line end.
std::string short_report(const Checked& checked, Numbering numbering);
/// Returns the verdict, the wrong board beside the right one, and the likely cause, in paragraphs.
std::string full_report(const Checked& checked, const MooreRule& rule, Numbering numbering);

/// Returns the record behind a line of JSON or a row of CSV. docs/classroom.md lists its fields.
Record check_record(const Checked& checked);
/// Returns the columns of the CSV for programs, or else for transcripts.
std::vector<std::string_view> check_columns(bool is_of_programs);
/// Returns a <testcase> element. `summary` and `report` are its message and its text.
std::string junit_case(const Checked& checked, const std::string& summary,
                       const std::string& report);

}  // namespace life::cli
