// One run of a student's program on one case, and the verdict on it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "classroom/program/input_template.h"
#include "classroom/program/process.h"
#include "classroom/transcript/check.h"

namespace life::check {

/// What an assignment asks of a program.
struct Specification {
  InputTemplate input;
  std::vector<Size> sizes;      ///< The sizes of board to try.
  bool size_is_stated = false;  ///< Whether the user gave the size, as for SizeHint.
  MooreRule rule{};
  std::optional<Edges> edges{};  ///< If this is unset, the program's first run shows which it has.
  std::optional<Symbols> symbols{};
  AtExtinction at_extinction = AtExtinction::goes_on;
  /// The fewest steps that can be asked for. It is -1 if the program can be asked for no boards.
  std::int64_t least_steps = 0;
  /// The parts of the assignment that no case tries, in words.
  std::vector<std::string> unchecked{};
};

/// What happened when one case was typed into a program.
struct Attempt {
  enum class Result : std::uint8_t { passed, failed, unclear };

  Case test;
  std::string input{};  ///< The text that was typed.
  Result result = Result::unclear;
  std::optional<Verdict> verdict{};  ///< There is one if the boards could be read.
  std::optional<Cause> cause{};
  /// What went wrong, in words, unless the verdict's fault says that.
  std::string problem{};
  std::string errors{};  ///< The end of the program's error output.
  int exit_status = 0;
};

/// Types the case into the program. If the template names a file, that is written at `file`.
Attempt attempt(const Case& test, const Specification& specification, const Launch& launch,
                const std::filesystem::path& file);

}  // namespace life::check
