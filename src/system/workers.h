// The thread pool that all the engines use. No engine starts threads in another way.
#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

#include "base/non_copyable.h"
#include "system/thread.h"

namespace life {

/// A fork-join thread pool for jobs that may last only a few microseconds. Between jobs the threads
/// spin for a moment, and then sleep.
class Workers : NonCopyable {
 public:
  /// Starts `count - 1` helper threads, since the caller is also a worker. Throws ResourceError if
  /// they cannot start.
  explicit Workers(unsigned count);
  ~Workers();

  /// Returns the number of workers, the caller included.
  [[nodiscard]] unsigned count() const { return static_cast<unsigned>(threads_.size()) + 1; }

  /// Runs task(0) to task(tasks - 1), waits for all, and rethrows an exception from any.
  /// Worker i starts with task i, whose data is then likely to be in its cache, and the remaining
  /// tasks go to whoever is free. The caller never waits for a helper that has not begun.
  void for_each(std::size_t tasks, const std::function<void(std::size_t)>& task);

 private:
  // NOLINTNEXTLINE(performance-enum-size): the system can wait on an int directly
  enum class Status : int { idle, offered, working, exiting };
  // Each slot has a cache line of its own, to avoid false sharing.
  struct alignas(64) HelperSlot {
    std::atomic<Status> status = Status::idle;
  };

  void serve(unsigned worker);
  void work(unsigned worker);
  void set_all(Status status);

  const std::function<void(std::size_t)>* task_ = nullptr;
  std::size_t tasks_ = 0;
  std::atomic<std::size_t> next_task_ = 0;
  std::mutex failure_mutex_;
  std::exception_ptr failure_;
  std::vector<HelperSlot> slots_;  // Worker i has slot i - 1, as the caller needs none.
  std::deque<Thread> threads_;
};

}  // namespace life
