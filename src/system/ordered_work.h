// Many independent tasks on many threads, with the results taken in order. What comes of them is
// then the same for any number of threads, and when it is stopped, it is of the first so many.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include "life/watch.h"

namespace life {

struct Task {
  std::uint64_t number = 0;
  unsigned worker = 0;   ///< no two tasks with the same one run at once
  std::stop_token stop;  ///< on which the task should throw Cancelled
};

/// Hands over a task's result, on the caller's thread. Says whether to go on.
using Delivery = std::function<bool()>;

/// Returns early if it is stopped. Any other exception from a task is thrown in that task's turn.
void work_in_order(std::uint64_t tasks, unsigned threads,
                   const std::function<Delivery(const Task&)>& work, const Watch& watch);

}  // namespace life
