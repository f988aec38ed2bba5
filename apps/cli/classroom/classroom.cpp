// The command `life classroom`, which runs the two console assignments on the standard streams.
#include <fmt/format.h>

#include <filesystem>
#include <iostream>
#include <memory>
#include <sstream>

#include "base/text.h"
#include "classroom/assignment/assignment.h"
#include "common/command.h"
#include "common/console.h"
#include "common/process.h"
#include "frontend/value_parsers.h"
#include "io/file_io.h"
#include "world/soup_world.h"

namespace life::cli {
namespace {

using classroom::lab;
using classroom::ten;

// These limits keep input that never ends from filling the memory.
constexpr std::size_t longest_line = std::size_t{1} << 20;
constexpr std::uint64_t largest_file = std::uint64_t{16} << 20;

std::optional<std::string> read_line(std::istream& answers, bool is_typed) {
  std::string line;
  char c = 0;
  while (answers.get(c) && !is_line_end(c)) {
    if (line.size() == longest_line) throw InputError("a line of input is over a megabyte long");
    line += c;
  }
  if (!answers && line.empty()) return std::nullopt;
  if (c == '\r' && !is_typed && answers.peek() == '\n') answers.ignore();
  return line;
}

classroom::Console console_reading(std::istream& answers) {
  const bool is_typed = &answers == &std::cin && platform::terminal_size(stdin);
  return {.read_line = [&answers, is_typed] { return read_line(answers, is_typed); },
          .is_typed = is_typed,
          .print = print,
          .print_aside =
              [](std::string_view text) {
                flush_output();
                print_aside(text);
              }};
}

std::string example_answers(std::string_view name) {
  if (const auto answers = ten.example(name)) return std::string(*answers);
  throw InputError(in_quotes(name) + " is not an example; use " +
                   listed(ten.example_names(), "or"));
}

int run_ten(const Flag& example) {
  std::istringstream answers(example.value(example_answers).value_or(""));
  classroom::run_ten(console_reading(example ? answers : std::cin));
  return status::done;
}

std::string read_lab_file(std::string name) {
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

int run_lab(const Flag& seed_flag) {
  const std::optional<std::uint64_t> given_seed = seed_flag.value(parse_seed);
  bool is_random = false;
  const auto choose_seed = [&] {
    is_random = true;
    if (given_seed) return *given_seed;
    const std::uint64_t seed = draw_seed();
    print_aside(fmt::format("To repeat this run, add --seed {}\n", seed));
    return seed;
  };
  classroom::run_lab(console_reading(std::cin), {read_lab_file, choose_seed});
  if (given_seed && !is_random)
    note("note: --seed has no effect unless the grid is filled at random");
  return status::done;
}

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

Command lab_command() {
  const auto seed = std::make_shared<Flag>(Flag{"--seed", "S", "Repeats a random fill"});
  return {.name = "lab",
          .summary = "An n x n grid with dead edges: filled at random, from a file or by hand",
          .examples = {"echo '8 y 5 n 0.4' | life classroom lab --seed 1",
                       R"(printf '17\nn\npulsar\n4\nn\n' | life classroom lab)"},
          .groups = {{"Options", {seed.get()}}},
          .run = [seed] { return run_lab(*seed); }};
}

}  // namespace

Command classroom_command() {
  return {.name = "classroom",
          .summary = "The two classic console assignments",
          .examples = {"life classroom ten --example glider", "life classroom lab --help"},
          .subcommands = {ten_command(), lab_command()}};
}

}  // namespace life::cli
