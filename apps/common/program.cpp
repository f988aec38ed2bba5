// What every program does before and after its command runs.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

#include "common/command.h"
#include "common/console.h"
#include "common/failure.h"
#include "common/interrupts.h"
#include "common/process.h"

namespace life::cli {
namespace {

// If the caller closed a standard stream, the next file to be opened would get its number, and with
// it all that is printed. /dev/null holds the number instead. It is opened in the wrong direction,
// so that using the stream still fails.
// NOLINTBEGIN(cppcoreguidelines-pro-type-vararg): open and fcntl are variadic functions
void reserve_standard_descriptors() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(descriptor, F_GETFD) < 0)
      open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}
// NOLINTEND(cppcoreguidelines-pro-type-vararg)

}  // namespace

void begin_program() {
  reserve_standard_descriptors();
  platform::fit_allocator_to_limit();
  watch_for_interrupts();
}

int run_reporting_failure(const Command& root, std::span<char* const> arguments) try {
  const int exit_status = run_command_line(root, arguments);
  flush_output();
  return exit_status;
} catch (const std::exception&) {
  return report_failure();
}

int end_program(int exit_status) {
  if (const std::optional<int> signal = interrupt_signal())
    exit_status = status::interrupted + *signal;
  if (exit_status <= status::interrupted) return exit_status;
  static_cast<void>(std::fflush(stdout));
  die_of(exit_status - status::interrupted);
}

int run_program(const Command& root, std::span<char* const> arguments) try {
  begin_program();
  return end_program(run_reporting_failure(root, arguments));
} catch (const std::exception&) {
  return report_failure();
}

}  // namespace life::cli
