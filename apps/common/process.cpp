#include "common/process.h"

#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>
#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

#include "life/error.h"

namespace life::platform {

std::optional<Size> terminal_size(std::FILE* stream) {
  if (isatty(fileno(stream)) == 0) return std::nullopt;
  winsize size{};
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg): ioctl is a variadic function
  if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return Size{80, 24};
  return Size{size.ws_col, size.ws_row};
}

std::string environment(const char* variable) {
  const char* value =
      std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): setenv is never called
  return value != nullptr ? value : "";
}

bool has_display() {
  return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                             [](const char* name) { return !environment(name).empty(); });
}

std::filesystem::path program_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

void exec_program(const std::filesystem::path& program, std::vector<char*> arguments) {
  std::string name = program.string();
  arguments.insert(arguments.begin(), name.data());
  arguments.push_back(nullptr);
  execv(name.c_str(), arguments.data());
  throw ResourceError("cannot start " + name + ": " + std::generic_category().message(errno));
}

// glibc's malloc reserves 64 MiB for each thread's arena, and where that fails, every allocation is
// a system call. So one arena is allowed for each 512 MiB of the limit.
void fit_allocator_to_limit() {
#ifdef M_ARENA_MAX
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
  const rlim_t arenas = std::clamp<rlim_t>(limit.rlim_cur >> 29, 1, 1024);
  mallopt(M_ARENA_MAX, static_cast<int>(arenas));  // NOLINT(concurrency-mt-unsafe)
#endif
}

}  // namespace life::platform
