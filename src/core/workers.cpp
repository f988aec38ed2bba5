#include "core/workers.h"

#include <fmt/core.h>

#include <chrono>
#include <system_error>
#include <utility>

#include "life/error.h"

namespace life {
namespace {

// Waking a sleeping thread takes longer than a small job does, hence the spin. It yields, so that
// with more threads than cores the one that is being waited for gets to run.
void await_change(const std::atomic<std::uint32_t>& value, std::uint32_t old) {
  using Clock = std::chrono::steady_clock;
  constexpr auto eager = std::chrono::microseconds(5);
  constexpr auto patient = std::chrono::microseconds(500);
  const auto start = Clock::now();
  while (value.load(std::memory_order_acquire) == old) {
    const auto waited = Clock::now() - start;
    if (waited > patient) {
      value.wait(old, std::memory_order_acquire);
    } else if (waited > eager) {
      std::this_thread::yield();
    }
  }
}

}  // namespace

Workers::Workers(unsigned count) {
  try {
    for (unsigned worker = 1; worker < count; ++worker) {
      helpers_.emplace_back([this, worker] { serve(worker); });
    }
  } catch (const std::system_error& error) {
    dismiss();
    throw ResourceError(fmt::format("cannot start {} threads: {}", count, error.what()));
  }
}

Workers::~Workers() { dismiss(); }

void Workers::for_each(std::size_t tasks, const std::function<void(std::size_t)>& task) {
  if (helpers_.empty()) {
    for (std::size_t index = 0; index < tasks; ++index) task(index);
    return;
  }
  task_ = &task;
  tasks_ = tasks;
  next_task_.store(count(), std::memory_order_relaxed);
  busy_helpers_.store(count() - 1, std::memory_order_relaxed);
  announce_job();
  work(0);
  while (const std::uint32_t busy = busy_helpers_.load(std::memory_order_acquire)) {
    await_change(busy_helpers_, busy);
  }
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Workers::serve(unsigned worker) {
  for (std::uint32_t jobs_done = 0;; ++jobs_done) {
    await_change(jobs_announced_, jobs_done);
    if (task_ == nullptr) return;
    work(worker);
    if (busy_helpers_.fetch_sub(1) == 1) busy_helpers_.notify_one();
  }
}

void Workers::work(unsigned worker) {
  try {
    for (std::size_t index = worker; index < tasks_; index = next_task_++) (*task_)(index);
  } catch (...) {
    const std::scoped_lock lock(failure_mutex_);
    failure_ = std::current_exception();
  }
}

void Workers::announce_job() {
  ++jobs_announced_;
  jobs_announced_.notify_all();
}

void Workers::dismiss() {
  task_ = nullptr;
  announce_job();
  helpers_.clear();
}

}  // namespace life
