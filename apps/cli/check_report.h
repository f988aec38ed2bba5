// What `life check` says about a file: for people, or as a record.
#pragma once

#include <optional>
#include <string>

#include "analysis/check/check.h"
#include "classroom.h"

namespace life::cli {

struct CheckedFile {
  std::string name;
  std::optional<check::Verdict> verdict;  ///< none if it could not be read
  std::string error;
};

/// How rows, columns and boards are named where the transcript does not show it.
struct Numbering {
  const Assignment* assignment = nullptr;
  int base = 0;
};

/// Several paragraphs, on a file that was read.
std::string full_report(const CheckedFile& file, const check::Verdict& verdict, const Rule& rule,
                        Numbering numbering);
std::string one_line_report(const CheckedFile& file, Numbering numbering);

std::string json_record(const CheckedFile& file);
std::string csv_heading();
std::string csv_record(const CheckedFile& file);

}  // namespace life::cli
