// Running long work so that other Python threads go on, and Ctrl-C stops it.
#pragma once

#include <pybind11/pybind11.h>

#include <chrono>
#include <future>

#include "life/watch.h"
#include "system/thread.h"

namespace life::python {

/// Returns `work(watch)`, which must not touch Python. It runs on a thread of its own, while this
/// one releases the GIL (Python's global lock) and polls for Ctrl-C.
auto interruptibly(const auto& work) {
  using namespace std::chrono_literals;
  std::packaged_task<decltype(work(Watch{}))(const std::stop_token&)> task(
      [&](const std::stop_token& stop) { return work(Watch{stop}); });
  auto result = task.get_future();
  const pybind11::gil_scoped_release released;
  // If an exception leaves this function, the thread's destructor stops the work and waits for it.
  const Thread worker(std::ref(task));
  while (result.wait_for(50ms) != std::future_status::ready) {
    const pybind11::gil_scoped_acquire acquired;
    if (PyErr_CheckSignals() != 0) throw pybind11::error_already_set();
  }
  return result.get();
}

}  // namespace life::python
