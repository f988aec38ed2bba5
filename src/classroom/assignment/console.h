// The console through which an assignment talks to its user: a real terminal, or one in a web page.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace life::classroom {

/// A source of answers, and two streams of output.
struct Console {
  /// Returns the next line without its line end, or none at the end of input.
  std::function<std::optional<std::string>()> read_line;
  /// Whether a person types the answers, and so sees them without the program's help.
  bool is_typed = false;
  /// Writes the boards, which are what the checker reads.
  std::function<void(std::string_view)> print;
  /// Writes prompts and complaints.
  std::function<void(std::string_view)> print_aside;
};

}  // namespace life::classroom
