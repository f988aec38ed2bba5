// `life window` starts `life-window`. The window is a program of its own, so that no other command
// needs Qt.
#include <unistd.h>

#include <algorithm>
#include <cerrno>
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
    std::string program = platform::program_path().replace_filename("life-window");
    if (!std::filesystem::exists(program)) {
      throw ResourceError(
          program +
          " is missing; install the package lifeform-window, or build it with Qt 6, as "
          "'./life window' does");
    }
    const auto name = std::find(arguments.begin() + 1, arguments.end(), std::string_view("window"));
    std::vector<char*> passed_on{program.data()};
    passed_on.insert(passed_on.end(), name + 1, arguments.end());
    passed_on.push_back(nullptr);
    execv(program.c_str(), passed_on.data());
    throw ResourceError("cannot start " + program + ": " + std::generic_category().message(errno));
  });
}

}  // namespace life::cli
