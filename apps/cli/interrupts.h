// Ctrl-C and SIGTERM. They end the program at once, except while there is something to lose.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>

namespace life::cli {

/// Call before any thread starts.
void watch_for_interrupts();
/// For one that another process of the same job got. It counts as the first, as will this one's
/// own.
void share_interrupt(int exit_status);

/// From now on an interrupt only stops these tokens: the first one `first`, the second `second`.
struct InterruptTokens {
  std::stop_token first;
  std::stop_token second;
};
InterruptTokens defer_interrupts();
/// The same `first`, for work that will defer them later.
std::stop_token first_interrupt();

/// Prints a report that an interrupt may cut short, should its reader have stopped reading.
void print_unless_stuck(const std::function<void()>& print_report);

/// 130 or 143, once there has been an interrupt.
std::optional<int> interrupt_status();

}  // namespace life::cli
