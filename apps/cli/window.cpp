// `life window` starts `life-window`. The window is a program of its own, so that no other command
// needs Qt.
#include <algorithm>
#include <filesystem>
#include <string_view>

#include "common/command.h"
#include "common/process.h"
#include "common/window_flags.h"

namespace life::cli {

Command window_command(std::span<char* const> arguments) {
  return describe_window("window", [arguments](const WindowFlags&) -> int {
    if (!platform::has_display())
      throw ResourceError(no_display("neither DISPLAY nor WAYLAND_DISPLAY is set"));
    const std::filesystem::path program = platform::program_folder() / "life-window";
    if (!std::filesystem::exists(program)) {
      throw ResourceError(
          program.string() +
          " is missing; install the package lifeform-window, or build it with Qt 6, as "
          "'./life window' does");
    }
    const auto name = std::find(arguments.begin() + 1, arguments.end(), std::string_view("window"));
    platform::exec_program(program, {name + 1, arguments.end()});
  });
}

}  // namespace life::cli
