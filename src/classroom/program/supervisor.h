// A process that stands between the checker and a student's program. On Linux, every process that
// the program starts becomes the supervisor's child if its own parent ends, even one that has left
// the program's process group. So the supervisor can find them all, and kill them. Elsewhere, it
// kills only that group, and only if the program has to be stopped.
#pragma once

#include <array>

namespace life::check {

/// The supervisor sends this just before it ends.
struct SupervisorReport {
  int wait_status = 0;          ///< How the shell ended, as `waitpid` gives it.
  bool left_processes = false;  ///< Whether others were still running after that.
};

/// Call this in a new child of `fork`. It runs the command with these three standard streams, until
/// that ends or the other end of the `control` socket is shut, as it also is if the checker dies.
[[noreturn]] void supervise(const char* command, const char* folder, std::array<int, 3> streams,
                            int control) noexcept;

}  // namespace life::check
