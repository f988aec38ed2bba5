// The list of live cells that both assignments begin with, from a file or as it is typed.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "classroom/assignment/assignment.h"
#include "format/source.h"

namespace life::classroom {
namespace {

constexpr std::string_view pair_punctuation = "(),";

/// Returns the numbers of a list, as views of its text. Comments are skipped.
std::vector<std::string_view> numbers_in(std::string_view text) {
  std::vector<std::string_view> numbers;
  while (!text.empty()) {
    std::string_view line = take_line(text);
    line = line.substr(0, line.find('#'));
    for (std::size_t at = 0; (at = line.find_first_of("-0123456789")) != std::string_view::npos;) {
      numbers.push_back(line.substr(at, line.find_first_not_of("0123456789.", at + 1) - at));
      line.remove_prefix(at + numbers.back().size());
    }
  }
  return numbers;
}

/// The list of cells that is being typed, as pairs of row and column.
struct CellList {
  struct Answer {
    std::string word;
    std::optional<std::int64_t> number;
    bool alone = false;
  };

  /// Takes one pair, and returns whether the list goes on.
  bool ask_for_pair() {
    const std::optional<Answer> row = next("Row and column: ");
    if (!row || (row->alone && row->number && *row->number < base)) return false;
    // A stray word takes a number with it only if that would leave the rest of its line unpaired.
    if (!row->number && questions.words_left(pair_punctuation) % 2 == 0) return refuse(*row);

    const std::optional<Answer> column =
        next(row->number < base ? "And the second number: "
                                : fmt::format("The column for row {}: ", row->word));
    if (!column) {
      questions.complain(fmt::format("Row {} has no column, so it is left out", row->word));
      return false;
    }
    if (!row->number || !column->number) return refuse(row->number ? *column : *row);
    if (std::min(*row->number, *column->number) < base) return false;

    const Cell cell = grid.origin() + Offset{*column->number - base, *row->number - base};
    if (grid.box().contains(cell)) {
      live.push_back(cell);
    } else {
      questions.complain(fmt::format("({}, {}) is {}, so it is left out", row->word, column->word,
                                     grid.frame().contains(cell)
                                         ? "on the outer ring, which is always dead"
                                         : "outside the grid"));
    }
    return true;
  }

  bool refuse(const Answer& answer) {
    questions.complain(in_quotes(answer.word) + " is not a whole number, so it is left out");
    return true;
  }

  std::optional<Answer> next(const std::string& prompt) {
    while (true) {
      const bool starts_line = !questions.has_more();
      const bool has_line = questions.fill(prompt);
      if (std::optional<std::string> word = questions.take_word(pair_punctuation))
        return Answer{*word, to_whole_number(*word), starts_line && !questions.has_more()};
      if (ends_freely) return std::nullopt;
      if (!has_line) Questions::fail_at_end();
    }
  }

  Questions& questions;
  int base;
  const Grid& grid;
  bool ends_freely;
  std::vector<Cell> live{};
};

}  // namespace

Pattern read_listed_cells(std::string_view text, const std::string& name, ReadOptions options) {
  const Source source(text, name);
  text = source.text();
  const std::vector<std::string_view> numbers = numbers_in(text);
  const auto is_low = [&](std::string_view number) {
    return to_whole_number(number).value_or(options.base) < options.base;
  };
  const auto low =
      static_cast<std::size_t>(std::ranges::find_if(numbers, is_low) - numbers.begin());
  // A low number that is not near the end is a mistake, which the reader of pairs reports.
  if (const std::size_t pair = low - (low % 2);
      low < numbers.size() && numbers.size() - pair <= 3) {
    text = text.substr(0, source.offset(numbers[pair]));
  }
  options.format = Format::pairs;
  return parse_world(text, name, options).world.pattern;
}

textbook::Grid ask_for_cells(Questions& questions, const Assignment& assignment, const Grid& grid,
                             bool ends_freely) {
  CellList list{questions, assignment.base, grid, ends_freely};
  while (list.ask_for_pair()) {
  }
  return to_array(Pattern(list.live), grid);
}

}  // namespace life::classroom
