// What the checker says about a file or a program: to people (report.cpp), and as JSON, CSV
// or JUnit XML (record.cpp).
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "classroom/program/program_test.h"
#include "classroom/transcript/settings.h"
#include "frontend/record.h"

namespace life::check {

/// A file that holds a transcript, or a folder that holds a program, and what was found of it.
struct Checked {
  std::string name;
  std::optional<bool> correct{};  ///< This is unset if the checker cannot tell.
  /// The verdict on the boards, if they could be read. For a program, they are those of one case.
  std::optional<Verdict> verdict{};
  std::optional<Cause> cause{};
  /// Why the checker cannot tell, or what went wrong other than the boards.
  std::string problem{};
  std::optional<ProgramVerdict> program{};
};

/// Judges the transcript that `read` returns. Whatever goes wrong becomes the result's `problem`.
Checked check_named_transcript(std::string name, const std::function<std::string()>& read,
                               const Expectations& expected);

/// Returns "correct", "wrong" or "cannot tell".
std::string_view verdict_word(const Checked& checked);
/// Returns the reason for the verdict, in one line with no line end.
std::string short_report(const Checked& checked, Numbering numbering);
/// Returns the verdict, the wrong board beside the right one, and the likely cause, in paragraphs.
std::string full_report(const Checked& checked, const MooreRule& rule, Numbering numbering);

/// Returns the student's own numbers for the first column and the first row.
Cell first_numbers(const Transcript& transcript, Numbering numbering);
/// Returns the part of two boards that a report shows. Of large boards, it is the part around
/// `cell`.
Box view_of_fault(const Board& printed, const Board& right, Cell cell);

/// Returns the record behind a line of JSON or a row of CSV. docs/classroom.md lists its fields.
Record check_record(const Checked& checked);
/// Returns the columns of the CSV for programs, or else for transcripts.
std::vector<std::string_view> check_columns(bool is_of_programs);
/// Returns a <testcase> element. `summary` and `report` are its message and its text.
std::string junit_case(const Checked& checked, const std::string& summary,
                       const std::string& report);

}  // namespace life::check
