// The library's only way to threads.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace life {

/// A team of threads for work that forks and joins every few microseconds. Between jobs they
/// spin for a moment, and then sleep.
class Workers {
 public:
  /// The caller counts as one of `count`. Throws ResourceError if the others cannot start.
  explicit Workers(unsigned count);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  Workers(Workers&&) = delete;
  Workers& operator=(Workers&&) = delete;
  ~Workers();

  [[nodiscard]] unsigned count() const { return static_cast<unsigned>(helpers_.size()) + 1; }

  /// Runs task(0) to task(tasks - 1), waits for all, and rethrows an exception from any.
  /// Worker i always starts with task i, whose data is then likely to be in its cache; the
  /// remaining tasks go to whoever is free.
  void for_each(std::size_t tasks, const std::function<void(std::size_t)>& task);

 private:
  void serve(unsigned worker);
  void work(unsigned worker);
  void announce_job();
  void dismiss();

  const std::function<void(std::size_t)>* task_ = nullptr;  // null tells the helpers to leave
  std::size_t tasks_ = 0;
  std::atomic<std::size_t> next_task_ = 0;
  std::atomic<std::uint32_t> jobs_announced_ = 0;
  std::atomic<std::uint32_t> busy_helpers_ = 0;
  std::mutex failure_mutex_;
  std::exception_ptr failure_;
  std::vector<std::jthread> helpers_;
};

}  // namespace life
