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
    const auto is_set = [](const char* name) { return !platform::environment(name).empty(); };
    if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("QT_QPA_PLATFORM"))
      throw ResourceError(no_display("neither DISPLAY nor WAYLAND_DISPLAY is set"));
    std::string program =
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("life-window");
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
