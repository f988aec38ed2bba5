// Runs many independent tasks on many threads, and delivers their results in the order of the
// tasks. The outcome is therefore the same for any number of threads, and work that is stopped has
// delivered the first tasks without a gap.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include "life/watch.h"

namespace life {

/// What a task is told when it starts.
struct OrderedTask {
  std::uint64_t number = 0;  ///< The task's index, from 0.
  /// The thread's index, from 0. No two tasks with the same index run at once.
  unsigned worker = 0;
  std::stop_token stop;  ///< The task should throw Cancelled when a stop is requested on this.
};

/// What a task returns: a function that is later called on the caller's thread, to hand over the
/// result. It returns whether the work should go on.
using Delivery = std::function<bool()>;

/// Calls `work` for tasks 0 to `tasks - 1`, and calls their deliveries in order. It returns early
/// if it is stopped. An exception from a task, other than Cancelled, is rethrown in that task's
/// turn.
void work_in_order(std::uint64_t tasks, unsigned threads,
                   const std::function<Delivery(const OrderedTask&)>& work, const Watch& watch);

}  // namespace life
