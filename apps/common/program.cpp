// What every program does before and after its command runs.
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <algorithm>
#include <cstdio>

#include "common/command.h"
#include "common/console.h"
#include "common/failure.h"
#include "common/interrupts.h"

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

// Keeps the allocator from reserving more than `ulimit -v` allows.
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

}  // namespace

void begin_program() {
  reserve_standard_descriptors();
  fit_allocator_to_limit();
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
