#include "common/interrupts.h"

#include <pthread.h>
#include <sys/resource.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <thread>

#include "base/stopwatch.h"
#include "common/command.h"
#include "common/console.h"
#include "io/output_claim.h"

namespace life::cli {
namespace {

constexpr std::array interrupt_signals{SIGINT, SIGTERM, SIGHUP, SIGXCPU, SIGUSR1, SIGUSR2};
/// This signal is sent to the main thread only to make a blocked system call fail.
constexpr int wakeup_signal = SIGURG;

#ifdef __APPLE__
// macOS has only `sigwait`, which cannot time out, and does not tell whether a signal was typed.
constexpr int from_terminal = -1;

int sigtimedwait(const sigset_t* signals, siginfo_t* signal, const timespec* timeout) {
  if (timeout != nullptr) {
    nanosleep(timeout, nullptr);
    sigset_t pending;
    if (sigpending(&pending) != 0 || (pending & *signals) == 0) return -1;
  }
  return sigwait(signals, &signal->si_signo) == 0 ? signal->si_signo : -1;
}
#else
constexpr int from_terminal = SI_KERNEL;
#endif

struct InterruptState {
  std::atomic<bool> are_deferred = false;
  std::atomic<int> first_signal = 0;
  std::stop_source stop;
  std::stop_source abandon_save;
};

// The state is never destroyed, because a signal may come while the program exits.
InterruptState& interrupts() {
  static auto* const state = new InterruptState;
  return *state;
}

/// Tells a person's second Ctrl-C from a second copy of the first. `timeout` sends its signal to
/// the command and then to the whole group, and `sudo` and the like pass on what they get.
class CtrlCCounter {
 public:
  /// Records a signal, and returns whether it is a second Ctrl-C.
  bool is_second(const siginfo_t& signal) {
    constexpr Seconds longest_echo(0.5);
    if (signal.si_signo != SIGINT) return false;
    const bool is_typed = signal.si_code == from_terminal;
    const bool is_repeated =
        (is_typed && was_typed_) || (since_first_ && since_first_->read() > longest_echo);
    was_typed_ = was_typed_ || is_typed;
    if (!since_first_) since_first_.emplace();
    return is_repeated;
  }

 private:
  bool was_typed_ = false;
  std::optional<Stopwatch> since_first_;
};

bool is_ignored(int signal) {
  struct sigaction action{};
  return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

// Unlike SIG_IGN, an empty handler is not inherited by the programs that this one starts.
void give_empty_handler(int signal) {
  struct sigaction action{};
  action.sa_handler = [](int /*signal*/) {};
  sigaction(signal, &action, nullptr);
}

void wait_for_interrupts(sigset_t signals, pthread_t main_thread) {
  constexpr timespec longest_blocked_write{.tv_sec = 0, .tv_nsec = 400'000'000};
  InterruptState& state = interrupts();
  CtrlCCounter ctrl_c;
  while (true) {
    siginfo_t signal{};
    const timespec* const timeout = state.stop.stop_requested() ? &longest_blocked_write : nullptr;
    if (sigtimedwait(&signals, &signal, timeout) < 0) {
      if (state.stop.stop_requested()) pthread_kill(main_thread, wakeup_signal);
      continue;
    }
    if (!state.are_deferred) die_of(signal.si_signo);
    record_interrupt(signal.si_signo);
    if (ctrl_c.is_second(signal)) break;
  }
  // After a second Ctrl-C, a save removes its temporary file and the program ends. This thread ends
  // the program itself only if that has not happened within a second.
  state.abandon_save.request_stop();
  std::this_thread::sleep_for(Seconds(1));
  die_of(SIGINT);
}

}  // namespace

void watch_for_interrupts() {
  for (const int signal : {SIGPIPE, SIGXFSZ}) {
    if (!is_ignored(signal)) give_empty_handler(signal);
  }
  give_empty_handler(wakeup_signal);
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : interrupt_signals) {
    if (!is_ignored(signal)) sigaddset(&signals, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread(wait_for_interrupts, signals, pthread_self()).detach();
}

InterruptTokens defer_interrupts() {
  interrupts().are_deferred = true;
  return {interrupts().stop.get_token(), interrupts().abandon_save.get_token()};
}

std::stop_token interrupt_token() { return interrupts().stop.get_token(); }

std::optional<int> interrupt_signal() {
  const int signal = interrupts().first_signal;
  return signal != 0 ? std::optional(signal) : std::nullopt;
}

void record_interrupt(int signal) {
  int none = 0;
  interrupts().first_signal.compare_exchange_strong(none, signal);
  interrupts().stop.request_stop();
}

void die_of(int signal) {
  show_status({});
  OutputClaim::release_all();
  const rlimit no_core_dump{0, 0};  // SIGXCPU would otherwise dump core.
  setrlimit(RLIMIT_CORE, &no_core_dump);
  if (!is_ignored(signal)) static_cast<void>(std::signal(signal, SIG_DFL));
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  static_cast<void>(std::raise(signal));
  std::_Exit(status::interrupted + signal);  // A container's first process survives the signal.
}

}  // namespace life::cli
