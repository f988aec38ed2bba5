#include "terminal/wakeup_pipe.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

#include "life/error.h"

namespace life::terminal {
namespace {

// ncurses leaves alone any signal that already has a handler. Its own handlers drop a Ctrl-Z that
// comes while it draws, and do not wake a waiting thread.
constexpr std::array terminal_signals{SIGWINCH, SIGTSTP, SIGCONT, SIGQUIT};

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler has nothing else
std::atomic<int> write_end = -1;

/// Writes one byte to the pipe: a signal's number, or 0 for a plain wake-up. It is
/// async-signal-safe.
void send(int file, int number) {
  const int error = errno;
  const auto byte = static_cast<unsigned char>(number);
  // A failure does not matter, because a full pipe wakes its reader anyway.
  [[maybe_unused]] const auto sent = write(file, &byte, 1);
  errno = error;
}

void on_signal(int number) { send(write_end, number); }

}  // namespace

WakeupPipe::WakeupPipe() {
  if (pipe(pipe_.data()) != 0) throw ResourceError("too many files are open");
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg): POSIX declares fcntl() as variadic
  for (const int end : pipe_) fcntl(end, F_SETFL, O_NONBLOCK);
  write_end = pipe_[1];
  for (const int number : terminal_signals) {
    const bool may_end_or_suspend = number == SIGTSTP || number == SIGQUIT;
    if (std::signal(number, on_signal) == SIG_IGN && may_end_or_suspend)
      static_cast<void>(std::signal(number, SIG_IGN));
  }
}

WakeupPipe::~WakeupPipe() {
  for (const int number : terminal_signals) {
    if (std::signal(number, SIG_DFL) == SIG_IGN) static_cast<void>(std::signal(number, SIG_IGN));
  }
  for (const int end : pipe_) close(end);
}

void WakeupPipe::wake() const { send(pipe_[1], 0); }

std::vector<int> WakeupPipe::wait(int input) const {
  std::array<pollfd, 2> files{{{input, POLLIN, 0}, {pipe_[0], POLLIN, 0}}};
  poll(files.data(), files.size(), -1);
  if ((files[0].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0) return {SIGHUP};
  std::vector<int> signals;
  for (unsigned char byte = 0; read(pipe_[0], &byte, 1) == 1;) {
    if (byte != 0) signals.push_back(byte);
  }
  return signals;
}

void WakeupPipe::raise_with_default_action(int signal) {
  // The caller knows when the program goes on. Reporting SIGCONT too would make it set up the
  // terminal twice, and lose any key that is typed in between.
  for (const int number : {signal, SIGCONT}) static_cast<void>(std::signal(number, SIG_DFL));
  static_cast<void>(std::raise(signal));
  for (const int number : {signal, SIGCONT}) static_cast<void>(std::signal(number, on_signal));
}

}  // namespace life::terminal
