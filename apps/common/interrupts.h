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

/// The stop tokens through which a command learns of interrupts.
struct InterruptTokens {
  std::stop_token stop;          ///< Any interrupt requests a stop on this token.
  std::stop_token abandon_save;  ///< Only a person's second Ctrl-C requests a stop on this one.
};
/// Keeps interrupts from ending the program, and returns the tokens that they stop instead. The
/// command must then return by itself. After an interrupt, a write that keeps the main thread
/// waiting, as on a pipe that nobody reads, fails.
InterruptTokens defer_interrupts();
/// Returns `InterruptTokens::stop` without deferring interrupts, for work that will do so later.
std::stop_token interrupt_token();

/// Returns the number of the first interrupt's signal, or none if there has been no interrupt.
std::optional<int> interrupt_signal();
/// Records an interrupt and stops the `stop` token, as if this process had received the signal. A
/// cluster calls this to pass on an interrupt that another of its processes received.
void record_interrupt(int signal);

/// Ends the process as the signal does by default. A shell stops its loop or script only if the
/// command died of Ctrl-C, and not if it exited with the same status.
[[noreturn]] void die_of(int signal);

}  // namespace life::cli
