// What is typed into a student's program: a text with names in braces, which each case fills in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "classroom/program/cases.h"
#include "pattern/symbols.h"

namespace life::check {

/// The answers to an assignment's questions, with names such as {steps} for the parts that vary.
struct InputTemplate {
  /// Throws InputError if the text has a name that is not known, or gives the program no cells.
  void validate() const;
  /// Whether the text has this name, such as "steps".
  [[nodiscard]] bool has(std::string_view name) const;
  /// Whether the text tells the program how long to run.
  [[nodiscard]] bool gives_steps() const { return has("steps") || has("boards"); }
  /// Returns the text for one case. `file` is the name of a file that holds its `pairs`.
  [[nodiscard]] std::string fill(const Case& test, std::string_view file) const;
  /// Returns a "row column" line for each live cell.
  [[nodiscard]] std::string pairs(const Board& board) const;

  std::string text;
  int base = 0;       ///< The number of the first row and column.
  Symbols symbols{};  ///< {board} is drawn with these.
  /// The ways to end the list of cells, of which {end} is the case's own.
  std::vector<std::string> endings{""};
};

}  // namespace life::check
