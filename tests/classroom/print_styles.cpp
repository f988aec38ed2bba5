#include "classroom/print_styles.h"

#include <fmt/format.h>

#include "base/text.h"

namespace life::check {
namespace {

std::string without_trailing_spaces(std::string_view text) {
  std::string shorter;
  for (const char c : text) {
    if (c == '\n') shorter.erase(shorter.find_last_not_of(' ') + 1);
    shorter += c;
  }
  return shorter;
}

}  // namespace

const std::vector<PrintStyle>& print_styles() {
  // clang-format off
  static const std::vector<PrintStyle> styles{
      {.name = "lab", .base = 1},
      {.name = "dots", .alive = "#", .dead = ".", .below = "\n"},
      {.name = "dots, no heading", .alive = "O", .dead = ".", .above = "", .below = "\n"},
      {.name = "spaced", .alive = "X", .dead = "-", .gap = " ", .row = "{cells} \n", .below = "\n"},
      {.name = "spaced, ruled off", .gap = " ", .above = "", .below = "{rule}\n"},
      {.name = "underscores", .alive = "x", .dead = "_", .above = "--- Step {n} ---\n"},
      {.name = "indented", .dead = ".", .row = "    {cells}\n", .above = "*** Generation {n} ***\n"},
      {.name = "population", .alive = "@", .dead = ".", .below = "Population: 1{n}\n\n"},
      {.name = "footers", .dead = ".", .above = "", .below = "That was generation {n}\n"},
      {.name = "ragged numbers", .alive = "O", .dead = ".", .row = "{r}: {cells}\n",
       .above = "=== Generation {n} ===\n"},
      {.name = "row words", .alive = "#", .dead = ".", .row = "Row {r}: {cells}\n", .base = 1},
      {.name = "numbers all round", .alive = "X", .dead = ".", .gap = " ",
       .row = "{r:2} {cells} {r}\n", .above = "   {columns}\n", .below = "   {columns}\n\n",
       .base = 1},
      {.name = "dots in a box", .alive = "o", .dead = ".", .row = "|{cells}|\n",
       .above = "+{rule}+\n", .below = "+{rule}+\n"},
      {.name = "dashes in a box", .row = "|{cells}|\n", .above = "Step {n}\n-{rule}-\n",
       .below = "-{rule}-\n"},
      {.name = "lines of hashes", .alive = "#", .dead = ".", .above = "Step {n}\n{solid}\n",
       .below = "{solid}\n"},
      {.name = "double spaced", .row = "{cells}\n\n"},
      {.name = "after a pause", .above = "", .below = "Press Enter to continue..."},
      {.name = "on the prompt's line", .dead = ".", .above = "", .below = "\n",
       .prompt = "Size: Steps: "},
      {.name = "cleared screen", .alive = "\x1b[32mo\x1b[0m", .dead = ".", .row = "{cells}\r\n",
       .above = "\x1b[H\x1b[2J", .chars = "o."},
      {.name = "digits", .alive = "1", .dead = "0", .gap = " ", .above = "", .below = "\n"},
      {.name = "close digits", .alive = "1", .dead = "0", .prompt = "Cells:\n1 1\n0 1\n-1 -1\n"},
      {.name = "numbered digits", .alive = "1", .dead = "0", .gap = " ", .row = "{r:2} {cells}\n",
       .above = "Gen {n}\n   {columns}\n"},
      {.name = "tabs", .alive = "1", .dead = "0", .gap = "\t", .row = "{cells}\t\r\n"},
      {.name = "lists", .alive = "1", .dead = "0", .gap = ", ", .row = "[{cells}]\n"},
      {.name = "booleans", .alive = "true", .dead = "false", .gap = ", ", .row = "[{cells}]\n",
       .chars = "10"},
      {.name = "NumPy", .alive = "1.", .dead = "0.", .gap = " ", .row = " [{cells}]\n",
       .above = "{n}.\n", .chars = "10"},
      {.name = "table", .alive = "1", .dead = "0", .gap = "  :  ",
       .row = ":  {cells}  :\n --{rule}--\n", .above = "\nNext:\n --{rule}--\n"},
      {.name = "letters", .alive = "X", .dead = "O", .gap = " ", .above = "=====\n",
       .prompt = "Steps? "},
      {.name = "blocks", .alive = "█", .dead = "░", .row = "│{cells}│\n", .above = "┌─┐\n",
       .below = "└─┘\n"},
      {.name = "emoji", .alive = "⬛", .dead = "⬜", .above = "\n"},
      {.name = "ten", .alive = "#", .dead = " ", .gap = " ", .row = "{r:2} | {cells} |\n",
       .above = "Time step {n}\n     {columns}\n   +-{rule}-+\n", .below = "   +-{rule}-+\n"},
      {.name = "blanks in a box", .alive = "#", .dead = " ", .row = "|{cells}|\n",
       .above = "+{rule}+\n", .below = "+{rule}+\n\n"},
      {.name = "blanks in a padded box", .dead = " ", .row = "| {cells} |\n",
       .above = "Step {n}\n+-{rule}-+\n", .below = "+-{rule}-+\n"},
      {.name = "blanks, numbers right and below", .alive = "#", .dead = " ", .row = "{cells} {r}\n",
       .above = "t = {n}\n", .below = "{columns}\n\n"},
      {.name = "blanks, numbers left, trimmed", .alive = "#", .dead = " ", .gap = " ",
       .row = "{r:2} {cells}\n", .above = "Step {n}:\n   {columns}\n", .is_trimmed = true},
      {.name = "bare blanks", .alive = "#", .dead = " ", .below = "\n"},
      {.name = "bare blanks, trimmed", .alive = "O", .dead = " ", .is_trimmed = true},
      {.name = "double blocks", .alive = "██", .dead = "  ", .row = "|{cells}|\n", .chars = "█ "},
      {.name = "ruled", .alive = "#", .dead = " ", .gap = "|", .row = "|{cells}|\n+{rule}+\n",
       .above = "Generation {n}\n+{rule}+\n"},
      {.name = "cells in brackets", .alive = "[X]", .dead = "[ ]", .below = "\n", .chars = "X "},
      {.name = "lists of characters", .alive = "'#'", .dead = "' '", .gap = ", ",
       .row = "[{cells}]\n", .chars = "# "},
      {.name = "frame of hashes", .alive = "O", .dead = " ", .row = "#{cells}#\n",
       .above = "#{solid}#\n", .below = "#{solid}#\n\n"},
      {.name = "border of the live symbol", .alive = "#", .dead = " ", .row = "#{cells}#\n",
       .above = "Step {n}\n#{solid}#\n", .below = "#{solid}#\n"},
  };
  // clang-format on
  return styles;
}

Printout print_boards(const std::vector<Cells>& boards, const PrintStyle& style) {
  const std::size_t width = boards[0][0].size();
  std::string columns;
  for (std::size_t x = 0; x < width; ++x)
    columns +=
        fmt::format("{}{}", x == 0 ? "" : style.gap, (style.base + static_cast<int>(x)) % 10);
  const std::size_t length =
      (width * character_count(style.dead)) + ((width - 1) * style.gap.size());

  Printout out{std::string(style.prompt), {}};
  int number = style.base;
  const auto put = [&](std::string_view format, int row = 0, const std::string& cells = {}) {
    using namespace fmt::literals;
    const std::string text = fmt::format(
        fmt::runtime(format), "n"_a = number, "r"_a = row, "cells"_a = cells, "columns"_a = columns,
        "rule"_a = std::string(length, '-'), "solid"_a = std::string(length, '#'));
    out.text += style.is_trimmed ? without_trailing_spaces(text) : text;
  };
  for (const Cells& board : boards) {
    put(style.above);
    out.last_rows.clear();
    int row_number = style.base;
    for (const std::vector<int>& row : board) {
      std::string cells;
      for (const int cell : row)
        cells.append(cells.empty() ? "" : style.gap).append(cell != 0 ? style.alive : style.dead);
      out.last_rows.push_back(out.text.size());
      put(style.row, row_number++, cells);
    }
    put(style.below);
    ++number;
  }
  return out;
}

}  // namespace life::check
