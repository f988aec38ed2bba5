// The flags of `life check`, and what they expect of a transcript or of a program.
#pragma once

#include <vector>

#include "classroom/program/attempt.h"
#include "classroom/transcript/settings.h"
#include "common/command.h"

namespace life::cli {

/// The flags of `life check`.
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

  /// Returns the flags that say what a run should show.
  [[nodiscard]] check::Settings settings() const;
  /// Returns what to type into a program, and what it should then do. Throws InputError if the
  /// flags are wrong or contradict.
  [[nodiscard]] check::Specification specification() const;
};

}  // namespace life::cli
