#include "common/process.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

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

}  // namespace life::platform
