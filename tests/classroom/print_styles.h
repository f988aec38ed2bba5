// Ways in which students' programs print their boards.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace life::check {

/// Rows of cells, each 0 or 1. The rows may differ in length.
using Cells = std::vector<std::vector<int>>;

/// The texts are formats. They may use `n`, the board's number; `columns`, the column numbers;
/// `rule` and `solid`, lines of '-' and of '#' as long as a row; and in `row`, `cells` and `r`.
struct PrintStyle {
  std::string_view name;
  std::string_view alive = "*";
  std::string_view dead = "-";
  std::string_view gap{};
  std::string_view row = "{cells}\n";
  std::string_view above = "Generation {n}\n";
  std::string_view below{};
  int base = 0;
  bool is_trimmed = false;  ///< Whether spaces at the ends of lines are left out.
  std::string_view prompt = "Enter the number of steps: 5\n";
  std::string_view chars{};  ///< The value of --chars, if it is not the two symbols.
};

const std::vector<PrintStyle>& print_styles();

struct Printout {
  std::string text;
  std::vector<std::size_t> last_rows;  ///< Where each row of the last board starts in the text.
};

Printout print_boards(const std::vector<Cells>& boards, const PrintStyle& style);

}  // namespace life::check
