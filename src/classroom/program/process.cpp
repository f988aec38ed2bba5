#include "classroom/program/process.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <optional>
#include <system_error>
#include <utility>

#include "base/non_copyable.h"
#include "classroom/program/supervisor.h"
#include "life/error.h"

namespace life::check {
namespace {

using Ending = ProgramRun::Ending;

void require(bool has_worked) {
  if (!has_worked)
    throw ResourceError("cannot start the program: " + std::generic_category().message(errno));
}

/// The two ends of a pipe or of a pair of sockets, or one file.
struct Descriptors : NonCopyable {
  ~Descriptors() {
    close_childs();
    if (ours() >= 0) close(ours());
  }

  [[nodiscard]] int ours() const { return ends[0]; }
  [[nodiscard]] int childs() const { return ends[1]; }
  void close_childs() {
    if (childs() >= 0) close(std::exchange(ends[1], -1));
  }

  std::array<int, 2> ends{-1, -1};
};

/// Adds what is waiting in a pipe to `text`, and returns how many bytes that was.
std::size_t read_some(pollfd& pipe, std::string& text) {
  if (pipe.revents == 0) return 0;
  std::array<char, 1 << 16> piece;  // NOLINT(*-member-init): read fills it
  const ssize_t length = read(pipe.fd, piece.data(), piece.size());
  if (length == 0) pipe.fd = -1;
  text.append(piece.data(), length > 0 ? static_cast<std::size_t>(length) : 0);
  return length > 0 ? static_cast<std::size_t>(length) : 0;
}

void take_status(const SupervisorReport& report, ProgramRun& run) {
  // A shell that outlives its command gives 128 plus the signal that ended it.
  constexpr int killed = 128;
  const int status = report.wait_status;
  run.code = WIFSIGNALED(status) ? killed + WTERMSIG(status) : WEXITSTATUS(status);
  if (WIFSIGNALED(status) || (run.code > killed && run.code < killed + SIGCHLD)) {
    run.ending = Ending::killed;
    run.code -= killed;
  } else if (report.left_processes) {
    run.ending = Ending::left_processes;
  }
}

}  // namespace

ProgramRun run_program(const Launch& launch, const std::string& input, std::size_t most_bytes) {
  Descriptors typed;
  Descriptors output;
  Descriptors errors;
  Descriptors control;
  // The supervisor closes every other descriptor, so none of these needs to be closed on exec.
  std::string input_path = std::filesystem::temp_directory_path() / "life-input-XXXXXX";
  typed.ends[1] = mkstemp(input_path.data());
  require(typed.childs() >= 0 && unlink(input_path.c_str()) == 0);
  require(pwrite(typed.childs(), input.data(), input.size(), 0) == std::ssize(input));
  require(pipe(output.ends.data()) == 0 && pipe(errors.ends.data()) == 0);
  require(socketpair(AF_UNIX, SOCK_STREAM, 0, control.ends.data()) == 0);
  const pid_t supervisor = fork();
  require(supervisor >= 0);
  if (supervisor == 0) {
    supervise(launch.command.c_str(), launch.folder.c_str(),
              {typed.childs(), output.childs(), errors.childs()}, control.childs());
  }
  for (Descriptors* each : {&output, &errors, &control}) each->close_childs();

  constexpr std::size_t kept_errors = 4096;
  constexpr int milliseconds_between_looks = 50;
  ProgramRun run;
  std::optional<Ending> stopped;
  std::size_t error_bytes = 0;
  const Stopwatch stopwatch;
  std::array<pollfd, 3> waits{
      {{output.ours(), POLLIN, 0}, {errors.ours(), POLLIN, 0}, {control.ours(), POLLIN, 0}}};
  // The supervisor reports after every writer has gone, so nothing is left once the pipes are
  // empty.
  for (bool is_done = false; !is_done && !stopped;) {
    poll(waits.data(), waits.size(), milliseconds_between_looks);
    const std::size_t printed = read_some(waits[0], run.output);
    const std::size_t complained = read_some(waits[1], run.errors);
    error_bytes += complained;
    run.errors.erase(0, run.errors.size() - std::min(run.errors.size(), kept_errors));
    is_done = waits[2].revents != 0 && printed + complained == 0;
    if (!is_done && (stopwatch.read() > launch.timeout || launch.stop.stop_requested()))
      stopped = Ending::timed_out;
    if (std::max(run.output.size(), error_bytes) > most_bytes) stopped = Ending::printed_too_much;
  }
  shutdown(control.ours(), SHUT_WR);
  SupervisorReport report{.wait_status = SIGKILL};  // The program may have killed its supervisor.
  while (read(control.ours(), &report, sizeof report) < 0 && errno == EINTR) {
  }
  while (waitpid(supervisor, nullptr, 0) < 0 && errno == EINTR) {
  }
  if (launch.stop.stop_requested()) throw Cancelled("the program was stopped");
  take_status(report, run);
  run.ending = stopped.value_or(run.ending);
  return run;
}

}  // namespace life::check
