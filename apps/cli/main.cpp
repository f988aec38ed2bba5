#include <span>

#include "command.h"

int main(int count, char** texts) {
  using namespace life::cli;
  const std::span<char* const> arguments(texts, static_cast<std::size_t>(count));
  return run_program(
      {.name = "life",
       .summary = "Lifeform: Conway's Game of Life, fast and exact.",
       .examples = {"life run glider -g 4 --print",
                    "life run --grid 1024x1024 --edges wrap --random 0.5 -g 10000",
                    "life run --help"},
       .subcommands = {run_command(), window_command(arguments), play_command(), render_command(),
                       identify_command(), census_command(), sweep_command(), convert_command(),
                       patterns_command(), classroom_command(), check_command()}},
      arguments);
}
