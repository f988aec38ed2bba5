// What `life check` tells programs about a file or a program: JSON, CSV and JUnit XML.
#pragma once

#include <string>

#include "cli/classroom/check_report.h"

namespace life::cli {

std::string json_record(const Checked& checked);
std::string csv_heading(bool is_of_programs);
std::string csv_record(const Checked& checked);
/// Returns a <testcase> element. `summary` and `report` are its message and its text.
std::string junit_case(const Checked& checked, const std::string& summary,
                       const std::string& report);

}  // namespace life::cli
