// What a teacher says about an assignment, and the expectations that follow from it. The command
// fills the settings in from its flags, and the web page from a form.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "classroom/assignment/assignment.h"
#include "classroom/transcript/check.h"
#include "frontend/start.h"

namespace life::check {

/// The most bytes that a transcript may have. Reading one takes about five times its size.
inline constexpr std::uint64_t largest_transcript = std::uint64_t{64} << 20;

/// How rows, columns and boards are named where the transcript does not show it.
struct Numbering {
  const classroom::Assignment* assignment = nullptr;
  int base = 0;
};

/// Each setting is the text that was typed for the flag of `life check` that has its name. The
/// methods throw InputError, which names that flag, if the settings are wrong or contradict.
struct Settings {
  std::optional<std::string> assignment{};
  std::optional<std::string> rule{};
  std::optional<std::string> edges{};
  std::optional<std::string> base{};
  std::optional<std::string> grid{};
  std::optional<std::string> chars{};
  std::optional<std::string> start{};
  std::optional<std::string> boards{};
  StartWords words{};  ///< The names that messages use if the start cannot be found.

  /// Returns how rows, columns and boards are numbered in reports.
  [[nodiscard]] Numbering numbering() const;
  /// Returns what a transcript should show.
  [[nodiscard]] Expectations expectations() const;
};

}  // namespace life::check
