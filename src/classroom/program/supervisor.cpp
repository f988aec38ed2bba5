// The checker has several threads, so after `fork` this code makes only system calls. In particular
// it allocates nothing.
#include "classroom/program/supervisor.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <charconv>
#include <csignal>
#include <ctime>

namespace life::check {
namespace {

// NOLINTBEGIN(cppcoreguidelines-pro-type-vararg,concurrency-mt-unsafe): open and prctl are declared
// so, and this process has one thread.
constexpr int control_descriptor = 3;
constexpr int cannot_run = 127;

[[noreturn]] void become_shell(const char* command, const char* folder) {
  close(control_descriptor);
  setpgid(0, 0);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  constexpr rlimit no_core_dump{0, 0};
  constexpr rlimit largest_file{rlim_t{1} << 30, rlim_t{1} << 30};
  setrlimit(RLIMIT_CORE, &no_core_dump);
  setrlimit(RLIMIT_FSIZE, &largest_file);
  // If the program takes all the memory, the kernel is to kill it, and not its neighbours.
  const int score = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
  [[maybe_unused]] const ssize_t written = write(score, "1000", 4);
  if (chdir(folder) == 0) execl("/bin/sh", "sh", "-c", command, nullptr);
  _exit(cannot_run);
}

/// Collects the children that have ended, and returns whether any is still running.
bool reap(pid_t shell, int& shell_status, bool& has_shell_ended) {
  while (true) {
    int status = 0;
    const pid_t child = waitpid(-1, &status, WNOHANG);
    if (child <= 0) return child == 0;
    if (child == shell) shell_status = status;
    has_shell_ended |= child == shell;
  }
}

/// Returns whether it found any children to kill.
bool kill_children() {
  std::array<char, 4096> list{};
  const int file = open("/proc/thread-self/children", O_RDONLY);
  const ssize_t length = read(file, list.data(), list.size());
  close(file);
  const char* const end = list.data() + (length > 0 ? length : 0);
  for (const char* next = list.data(); next < end; ++next) {
    pid_t child = 0;
    next = std::from_chars(next, end, child).ptr;
    if (child > 0 && next < end) kill(child, SIGKILL);  // The last number may have been cut short.
  }
  return length > 0;
}

}  // namespace

void supervise(const char* command, const char* folder, std::array<int, 3> streams,
               int control) noexcept {
  for (int number = 0; const int stream : streams) dup2(stream, number++);
  dup2(control, control_descriptor);
  setsid();  // The program then has no terminal, and its user's Ctrl-C goes only to the checker.
#ifdef __linux__
  closefrom(control_descriptor + 1);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#else
  for (int other = getdtablesize() - 1; other > control_descriptor; --other) close(other);
#endif

  // SIGCHLD is let through only while this waits, and then just ends the wait.
  struct sigaction wake_up{};
  wake_up.sa_handler = [](int /*signal*/) {};
  sigaction(SIGCHLD, &wake_up, nullptr);
  sigset_t signals;
  sigfillset(&signals);
  sigprocmask(SIG_SETMASK, &signals, nullptr);
  sigdelset(&signals, SIGCHLD);

  const pid_t shell = fork();
  if (shell == 0) become_shell(command, folder);
  if (shell < 0) _exit(cannot_run);

  SupervisorReport report;
  bool has_shell_ended = false;
  fd_set order{};
  FD_SET(control_descriptor, &order);
  while (reap(shell, report.wait_status, has_shell_ended) && !has_shell_ended &&
         pselect(control_descriptor + 1, &order, nullptr, nullptr, nullptr, &signals) < 0) {
  }
  // The rest of a pipeline may still be on its way out.
  constexpr timespec pause{.tv_sec = 0, .tv_nsec = 20'000'000};
  for (int pauses = 0; has_shell_ended && pauses < 15; ++pauses) {
    report.left_processes = reap(shell, report.wait_status, has_shell_ended);
    if (!report.left_processes) break;
    pselect(0, nullptr, nullptr, nullptr, &pause, &signals);
  }
  if (!has_shell_ended || report.left_processes) kill(-shell, SIGKILL);
  while (reap(shell, report.wait_status, has_shell_ended) && kill_children())
    pselect(0, nullptr, nullptr, nullptr, &pause, &signals);
  [[maybe_unused]] const ssize_t written = write(control_descriptor, &report, sizeof report);
  _exit(0);
}
// NOLINTEND(cppcoreguidelines-pro-type-vararg,concurrency-mt-unsafe)

}  // namespace life::check
