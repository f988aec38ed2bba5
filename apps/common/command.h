// How a command describes itself. Only command_line.cpp knows the parser library, which keeps
// every other file quick to compile.
#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "life/error.h"

namespace life::cli {

namespace status {
inline constexpr int done = 0;
inline constexpr int found_mistake = 1;
inline constexpr int bad_input = 2;
inline constexpr int out_of_resources = 3;
/// Plus the number of the signal.
inline constexpr int interrupted = 128;
}  // namespace status

/// A flag or a positional argument, and what the user gave for it.
struct Flag {
  std::string names;       ///< "-g,--generations"; with no dashes, a positional argument
  std::string value_name;  ///< empty for a switch
  std::string help;
  bool repeats = false;
  std::vector<std::string> given{};

  explicit operator bool() const { return !given.empty(); }
  [[nodiscard]] const std::string& text() const { return given.front(); }
  /// The last of its names, which is the long one.
  [[nodiscard]] std::string name() const { return names.substr(names.rfind(',') + 1); }

  /// The value as `parse` reads it, if there is one. An error is made to name the flag.
  template <class Parse>
  [[nodiscard]] auto value(Parse parse) const
      -> std::optional<std::invoke_result_t<Parse, std::string_view>> {
    if (given.empty()) return std::nullopt;
    try {
      return parse(std::string_view(text()));
    } catch (const InputError& error) {
      throw InputError(name() + ": " + error.what());
    }
  }
  /// Likewise for each time that it was given.
  template <class Parse>
  [[nodiscard]] auto values(Parse parse) const {
    std::vector<std::invoke_result_t<Parse, std::string_view>> all;
    for (const std::string& text : given) {
      if (auto one = Flag{names, value_name, help, false, {text}}.value(parse))
        all.push_back(*std::move(one));
    }
    return all;
  }
};

/// Throws InputError if both were given.
void refuse_together(const Flag& a, const Flag& b);
/// Throws InputError for any of `flags` that was given: "--seed has no effect without --random".
void refuse_idle(std::initializer_list<const Flag*> flags, std::string_view circumstance);

struct FlagGroup {
  std::string title;
  std::vector<Flag*> flags;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  std::vector<FlagGroup> groups{};  ///< the flags live as long as `run` does
  std::function<int()> run{};       ///< returns the exit status
  std::vector<Command> subcommands{};
};

/// Fills in the flags of the command that the arguments name, and runs it; or prints help.
int run_command_line(const Command& root, std::span<char* const> arguments);
/// Likewise, but an error becomes a message and an exit status.
int run_reporting_failure(const Command& root, std::span<char* const> arguments);

/// Prepares the process. Call it before any thread starts and before any file is opened.
void begin_program();
/// Returns the status for `main`. If a signal stopped the program, this dies of it instead.
int end_program(int exit_status);
/// The whole of a program: it begins, runs the command line, and ends.
int run_program(const Command& root, std::span<char* const> arguments);

class Backend;

/// The first has all the others as its subcommands.
Command life_command(std::span<char* const> arguments);
Command run_command(Backend& machine);
Command window_command(std::span<char* const> arguments);
Command play_command();
Command render_command();
Command identify_command();
Command census_command(Backend& machine);
Command sweep_command(Backend& machine);
Command convert_command();
Command patterns_command();
Command classroom_command();
Command check_command();

}  // namespace life::cli
