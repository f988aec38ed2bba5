// The command `life classroom ten`: the assignment on a 10 x 10 grid with a dead ring.
#include <iostream>
#include <memory>
#include <sstream>

#include "base/text.h"
#include "cli/classroom/classroom.h"
#include "common/console.h"
#include "common/process.h"

namespace life::cli {
namespace {

int play(Questions questions) {
  print_aside(
      "The Game of Life on a 10 x 10 grid, whose outer ring is always dead.\n"
      "Enter the row and the column of each live cell, from 1 to 8. End with -1 -1.\n");
  textbook::Grid cells =
      ask_for_cells(questions, ten, Grid(ten.size.value_or(Size{}), ten.edges), false);
  const std::int64_t steps = questions.ask_number("Number of time steps: ", 0, most_generations);

  const textbook::Rules rules{.dead_ring = true};
  const BoardStyle style{.symbols = {"#", " "}, .spaced = true, .border = true, .numbers = true};
  display(cells, ten, 0, style);
  for (std::int64_t step = 1; step <= steps; ++step) {
    textbook::advance(cells, rules);
    display(cells, ten, step, style);
  }
  return status::done;
}

std::string example_answers(std::string_view name) {
  if (const auto answers = ten.example(name)) return std::string(*answers);
  throw InputError(in_quotes(name) + " is not an example; use " +
                   listed(ten.example_names(), "or"));
}

int run_ten(const Flag& example) {
  if (const std::optional<std::string> answers = example.value(example_answers)) {
    std::istringstream stream(*answers);
    return play({stream, false});
  }
  return play({std::cin, platform::terminal_size(stdin).has_value()});
}

}  // namespace

Command ten_command() {
  const auto example = std::make_shared<Flag>(
      Flag{"--example", "NAME", "Take all the answers from an example: glider, row or smallex"});
  return {.name = "ten",
          .summary = "A 10 x 10 grid with a dead ring: asks for cells and a number of time steps",
          .examples = {"life classroom ten --example glider",
                       "echo '4 3  4 4  4 5  -1 -1  2' | life classroom ten"},
          .groups = {{"Options", {example.get()}}},
          .run = [example] { return run_ten(*example); }};
}

}  // namespace life::cli
