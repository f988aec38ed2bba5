#include <new>
#include <span>

#include "command.h"
#include "console.h"
#include "format/grid_text.h"
#include "interrupts.h"
#include "life/files.h"

namespace life::cli {
namespace {

Command life_command() {
  return {.name = "life",
          .summary = "Lifeform: Conway's Game of Life, fast and exact.",
          .examples = {"life run glider -g 4 --print",
                       "life run --grid 1024x1024 --edges wrap --random 0.5 -g 10000",
                       "life run --help"},
          .subcommands = {run_command(), convert_command(), patterns_command(), classroom_command(),
                          check_command()}};
}

int fail(int exit_status, const std::string& message) {
  print_aside(message + '\n');
  return exit_status;
}

// The library says what is wrong; which flag cures it is known only here.
int run(std::span<char* const> arguments) {
  const std::string name = "life: ";
  try {
    watch_for_interrupts();
    const int exit_status = run_command_line(life_command(), arguments);
    flush_output();
    return interrupt_status().value_or(exit_status);
  } catch (const MisfitError& error) {
    const auto size = error.fitting();
    return fail(status::bad_input,
                error.what() + (size ? "; use --grid " + to_string(*size) + " or larger" : ""));
  } catch (const ParseError& error) {
    return fail(status::bad_input, error.what());
  } catch (const InputError& error) {
    return fail(status::bad_input, name + error.what());
  } catch (const Cancelled& error) {
    return fail(interrupt_status().value_or(status::interrupted), name + error.what());
  } catch (const MemoryLimitError& error) {
    return fail(status::out_of_resources, name + error.what() + "; --memory raises it");
  } catch (const std::bad_alloc&) {
    return fail(status::out_of_resources, name + "out of memory");
  } catch (const std::exception& error) {
    return fail(status::out_of_resources, name + error.what());
  }
}

}  // namespace
}  // namespace life::cli

int main(int count, char** arguments) {
  return life::cli::run({arguments, static_cast<std::size_t>(count)});
}
