// An interrupt is a signal that asks the program to stop: Ctrl-C, SIGTERM, SIGHUP from a dropped
// connection, or a batch system's SIGXCPU, SIGUSR1 or SIGUSR2. It ends the program at once, unless
// a command has deferred interrupts because it has work to save.
#pragma once

#include <optional>
#include <stop_token>

namespace life::cli {

/// Starts a thread that waits for interrupts, and makes a closed pipe or a file size limit an
/// ordinary write error. Signals that are ignored stay ignored. Call this from the main thread,
/// before any other starts.
void watch_for_interrupts();

struct InterruptTokens {
  std::stop_token stop;          ///< Any interrupt stops this.
  std::stop_token abandon_save;  ///< Only a person's second Ctrl-C stops this.
};
/// From now on an interrupt only stops these tokens, and the command must return by itself. A write
/// that then keeps the main thread waiting, as on a pipe that nobody reads, fails.
InterruptTokens defer_interrupts();
/// The same `stop` token, for work that will defer interrupts later.
std::stop_token interrupt_token();

/// The number of the first interrupt's signal, once there has been one.
std::optional<int> interrupt_signal();
/// Acts on an interrupt that another process of the same job got.
void share_interrupt(int signal);

/// Ends the process as the signal does by default. A shell stops its loop or script only if the
/// command died of Ctrl-C, and not if it exited with the same status.
[[noreturn]] void die_of(int signal);

}  // namespace life::cli
