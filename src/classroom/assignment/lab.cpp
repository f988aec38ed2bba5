// The assignment on an n x n grid with dead edges.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "classroom/assignment/assignment.h"
#include "frontend/value_parsers.h"
#include "life/soup.h"

namespace life::classroom {
namespace {

constexpr std::int64_t smallest_side = 6;
constexpr std::int64_t largest_side = 100;

/// Returns the cells of a file, or none if the name is empty.
std::optional<textbook::Grid> cells_from_file(const std::string& name, const Grid& grid,
                                              const LabHooks& hooks) {
  if (name.empty()) return std::nullopt;
  try {
    return to_array(
        read_listed_cells(hooks.read_file(name), name, {.grid = {.grid = grid}, .base = lab.base}),
        grid);
  } catch (const MisfitError& error) {
    const std::optional<Size> size = error.fitting();
    if (!size) throw;
    throw InputError(
        fmt::format("{}; the smallest size that would do is {}{}", error.what(), size->width,
                    size->width > largest_side ? ", which is too large for this program" : ""));
  } catch (const MemoryLimitError&) {
    throw InputError(name + " is far too large to be a list of cells");
  } catch (const ResourceError& error) {
    throw InputError(error.what());  // The question is asked again, as another file may do.
  }
}

textbook::Grid random_cells(Questions& questions, const Grid& grid, const LabHooks& hooks) {
  const double density =
      questions.ask("Probability that a cell is alive, 0 to 1: ", parse_probability);
  return to_array(random_soup(grid.box(), density, hooks.choose_seed()), grid);
}

bool is_extinct(const textbook::Grid& cells) {
  return std::ranges::all_of(
      cells, [](const auto& row) { return std::find(row.begin(), row.end(), true) == row.end(); });
}

}  // namespace

void run_lab(const Console& console, const LabHooks& hooks) {
  Questions questions(console);
  const std::int64_t side =
      questions.ask_number(fmt::format("Size of the grid, {} to {}: ", smallest_side, largest_side),
                           smallest_side, largest_side);
  const Grid grid({side, side}, lab.edges);
  const bool random = questions.ask_yes_or_no("Fill it at random (y/n)? ");
  std::optional<textbook::Grid> start;
  if (!random) {
    start = questions.ask_line(
        fmt::format("File of cells (or try {}), or Enter to type them: ",
                    listed(lab.example_names(), "or")),
        [&](std::string_view name) { return cells_from_file(std::string(name), grid, hooks); });
  }
  const std::int64_t generations =
      questions.ask_number("Number of generations to print: ", 0, most_generations);
  const bool pause = questions.ask_yes_or_no("Pause between generations (y/n)? ");
  if (random) start = random_cells(questions, grid, hooks);
  if (!start) {
    console.print_aside(fmt::format(
        "Enter the row and the column of each live cell, from 1 to {}. End with an empty line.\n",
        side));
    start = ask_for_cells(questions, lab, grid, true);
  }

  textbook::Grid cells = *std::move(start);
  for (std::int64_t generation = 1; generation <= generations; ++generation) {
    display(cells, lab, generation, {.symbols = {"*", "-"}}, console);
    if (is_extinct(cells)) {
      console.print("The population has died out.\n");
      break;
    }
    if (pause && generation < generations) questions.wait_for_enter("Press Enter to go on. ");
    textbook::advance(cells, {});
  }
}

}  // namespace life::classroom
