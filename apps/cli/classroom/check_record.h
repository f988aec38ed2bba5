// What `life check` tells programs about a file or a program: JSON, CSV and JUnit XML.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/classroom/check_report.h"
#include "frontend/record.h"

namespace life::cli {

/// Returns the record behind a line of JSON or a row of CSV. docs/classroom.md lists its fields.
Record check_record(const Checked& checked);
/// Returns the columns of the CSV for programs, or else for transcripts.
std::vector<std::string_view> check_columns(bool is_of_programs);
/// Returns a <testcase> element. `summary` and `report` are its message and its text.
std::string junit_case(const Checked& checked, const std::string& summary,
                       const std::string& report);

}  // namespace life::cli
