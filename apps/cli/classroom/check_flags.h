// The flags of `life check`, and what they expect of a transcript or of a program.
#pragma once

#include <vector>

#include "classroom/program/attempt.h"
#include "classroom/transcript/check.h"
#include "cli/classroom/check_report.h"
#include "common/command.h"

namespace life::cli {

/// The flags of `life check`. Each method throws InputError if they are wrong or contradict.
struct CheckFlags {
  Flag files{"FILE", "FILE", "What a program printed; - is standard input", true};
  Flag start{"--start", "PATTERN",
             "The first board: a pattern, an answer file, or an assignment's example"};
  Flag boards{"--boards", "N", "How many boards there should be, the start included"};
  Flag run{"--run", "COMMAND",
           "Instead of a FILE, test the program that this shell command starts"};
  Flag in{"--in", "DIR", "Run it in each of these folders (default: the current one)", true};
  Flag input{"--input", "TEMPLATE",
             "What to type, as text or a file, with any of {rows}, {columns}, {steps}, {boards}, "
             "{pairs}, {count}, {board} and {file}"};
  Flag timeout{"--timeout", "SECONDS", "The longest that one run may take (default 10)"};
  Flag assignment{"--assignment", "ten|lab", "Fixes the edges, size, numbering and questions"};
  Flag rule{"--rule", "R", "Default B3/S23"};
  Flag edges{"--edges", "dead|wrap|ring", "Default: any one kind that explains the whole run"};
  Flag base{"--base", "0|1", "The number of the first row and column (default 0)"};
  Flag grid{"--grid", "WxH", "The boards have W columns and H rows (default: as they look)"};
  Flag chars{"--chars", "XY",
             "The characters for live and dead cells, such as '# ' (default: as they look)"};
  Flag json{"--json", "", "One JSON object for each file or folder"};
  Flag csv{"--csv", "", "One row for each file or folder"};
  Flag junit{"--junit", "FILE", "Also write the verdicts as JUnit XML"};

  std::vector<FlagGroup> groups() {
    return {{"Checking what a program printed", {&files, &start, &boards}},
            {"Testing the program itself", {&run, &in, &input, &timeout}},
            {"The assignment", {&assignment, &rule, &edges, &base, &grid, &chars}},
            {"Report", {&json, &csv, &junit}}};
  }

  /// Returns how rows, columns and boards are numbered in reports.
  [[nodiscard]] Numbering numbering() const;
  /// Returns what a transcript should show.
  [[nodiscard]] check::Expectations expectations() const;
  /// Returns what to type into a program, and what it should then do.
  [[nodiscard]] check::Specification specification() const;
};

/// The most bytes that a transcript may have. Reading one takes about five times its size.
inline constexpr std::uint64_t largest_transcript = std::uint64_t{64} << 20;

}  // namespace life::cli
