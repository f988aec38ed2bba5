// The command `life classroom lab`: the assignment on an n x n grid with dead edges.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <memory>

#include "base/text.h"
#include "cli/classroom/classroom.h"
#include "common/console.h"
#include "common/process.h"
#include "frontend/value_parsers.h"
#include "io/file_io.h"
#include "life/soup.h"
#include "world/soup_world.h"

namespace life::cli {
namespace {

constexpr std::int64_t smallest_side = 6;
constexpr std::int64_t largest_side = 100;
constexpr std::uint64_t largest_file = std::uint64_t{16} << 20;

std::string text_of(std::string name) {
  std::error_code ignored;
  // Dragging a file into a terminal puts its name in quotes.
  const bool quoted = name.size() > 2 && name.front() == name.back() &&
                      (name.front() == '\'' || name.front() == '"');
  if (quoted && !std::filesystem::exists(name, ignored)) name = name.substr(1, name.size() - 2);
  if (const auto example = lab.example(name);
      example && !std::filesystem::is_regular_file(name, ignored)) {
    return std::string(*example);
  }
  if (is_special_file(name)) throw InputError(name + " is not an ordinary file");
  return read_file(name, largest_file);
}

/// Returns the cells of a file, or none if the name is empty.
std::optional<textbook::Grid> cells_from_file(const std::string& name, const Grid& grid) {
  if (name.empty()) return std::nullopt;
  try {
    return to_array(
        read_listed_cells(text_of(name), name, {.grid = {.grid = grid}, .base = lab.base}), grid);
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

textbook::Grid random_cells(Questions& questions, const Grid& grid,
                            std::optional<std::uint64_t> given_seed) {
  const double density =
      questions.ask("Probability that a cell is alive, 0 to 1: ", parse_probability);
  const std::uint64_t seed = given_seed ? *given_seed : draw_seed();
  if (!given_seed) print_aside(fmt::format("To repeat this run, add --seed {}\n", seed));
  return to_array(random_soup(grid.box(), density, seed), grid);
}

bool is_extinct(const textbook::Grid& cells) {
  return std::ranges::all_of(
      cells, [](const auto& row) { return std::find(row.begin(), row.end(), true) == row.end(); });
}

int run_lab(const Flag& seed_flag) {
  const std::optional<std::uint64_t> seed = seed_flag.value(parse_seed);
  Questions questions(std::cin, platform::terminal_size(stdin).has_value());
  const std::int64_t side =
      questions.ask_number(fmt::format("Size of the grid, {} to {}: ", smallest_side, largest_side),
                           smallest_side, largest_side);
  const Grid grid({side, side}, lab.edges);
  const bool random = questions.ask_yes_or_no("Fill it at random (y/n)? ");
  std::optional<textbook::Grid> start;
  if (!random) {
    if (seed) note("note: --seed has no effect unless the grid is filled at random");
    start = questions.ask_line(
        fmt::format("File of cells (or try {}), or Enter to type them: ",
                    listed(lab.example_names(), "or")),
        [&](std::string_view name) { return cells_from_file(std::string(name), grid); });
  }
  const std::int64_t generations =
      questions.ask_number("Number of generations to print: ", 0, most_generations);
  const bool pause = questions.ask_yes_or_no("Pause between generations (y/n)? ");
  if (random) start = random_cells(questions, grid, seed);
  if (!start) {
    print_aside(fmt::format(
        "Enter the row and the column of each live cell, from 1 to {}. End with an empty line.\n",
        side));
    start = ask_for_cells(questions, lab, grid, true);
  }

  textbook::Grid cells = *std::move(start);
  for (std::int64_t generation = 1; generation <= generations; ++generation) {
    display(cells, lab, generation, {.symbols = {"*", "-"}});
    if (is_extinct(cells)) {
      print("The population has died out.\n");
      break;
    }
    if (pause && generation < generations) questions.wait_for_enter("Press Enter to go on. ");
    textbook::advance(cells, {});
  }
  return status::done;
}

}  // namespace

Command lab_command() {
  const auto seed = std::make_shared<Flag>(Flag{"--seed", "S", "Repeats a random fill"});
  return {.name = "lab",
          .summary = "An n x n grid with dead edges: filled at random, from a file or by hand",
          .examples = {"echo '8 y 5 n 0.4' | life classroom lab --seed 1",
                       R"(printf '17\nn\npulsar\n4\nn\n' | life classroom lab)"},
          .groups = {{"Options", {seed.get()}}},
          .run = [seed] { return run_lab(*seed); }};
}

}  // namespace life::cli
