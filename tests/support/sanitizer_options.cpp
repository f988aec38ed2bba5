// Linked into the programs when they are tested under the sanitizers. A report goes to a file, so
// that tests/conftest.py finds it even if the test expects a failure, or gives the program an
// environment of its own.
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming)
extern "C" const char* __asan_default_options() {
  return "log_path=sanitizer-report:exitcode=99:handle_abort=1"
#ifndef LIFE_DETECTS_LEAKS
         ":detect_leaks=0"
#endif
      ;
}

extern "C" const char* __ubsan_default_options() {
  return "log_path=sanitizer-report:exitcode=99:print_stacktrace=1";
}

// ncurses does not free a terminal's description when it refuses the terminal.
extern "C" const char* __lsan_default_suppressions() { return "leak:libtinfo"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
// NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming)
