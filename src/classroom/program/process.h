// Running a student's program, which may hang, crash, print without end or leave others running.
//
// This is no sandbox: the program can do all that its user can. It only makes sure that the run
// ends, and that every process that it started ends with it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>
#include <string>

#include "base/stopwatch.h"

namespace life::check {

/// How to start a program, and when to give up on it.
struct Launch {
  std::string command;  ///< The shell runs this.
  std::filesystem::path folder;
  Seconds timeout{10};
  std::stop_token stop{};
};

/// What a program printed, and how it ended.
struct ProgramRun {
  enum class Ending : std::uint8_t {
    exited,  ///< `code` is its exit status.
    killed,  ///< `code` is the signal that it died of.
    timed_out,
    printed_too_much,
    left_processes,  ///< It exited, but a process that it started did not.
  };

  Ending ending = Ending::exited;
  int code = 0;
  std::string output{};
  std::string errors{};  ///< The last few thousand bytes of its standard error.
};

/// Runs the command with `input` as all of its standard input. It is stopped once either of its
/// outputs passes `most_bytes`. Throws ResourceError if it cannot start, and Cancelled.
ProgramRun run_program(const Launch& launch, const std::string& input, std::size_t most_bytes);

}  // namespace life::check
