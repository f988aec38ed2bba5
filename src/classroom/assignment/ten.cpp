// The assignment on a 10 x 10 grid with a dead ring.
#include "classroom/assignment/assignment.h"

namespace life::classroom {

void run_ten(const Console& console) {
  Questions questions(console);
  console.print_aside(
      "The Game of Life on a 10 x 10 grid, whose outer ring is always dead.\n"
      "Enter the row and the column of each live cell, from 1 to 8. End with -1 -1.\n");
  textbook::Grid cells =
      ask_for_cells(questions, ten, Grid(ten.size.value_or(Size{}), ten.edges), false);
  const std::int64_t steps = questions.ask_number("Number of time steps: ", 0, most_generations);

  const textbook::Rules rules{.dead_ring = true};
  const BoardStyle style{.symbols = {"#", " "}, .spaced = true, .border = true, .numbers = true};
  display(cells, ten, 0, style, console);
  for (std::int64_t step = 1; step <= steps; ++step) {
    textbook::advance(cells, rules);
    display(cells, ten, step, style, console);
  }
}

}  // namespace life::classroom
