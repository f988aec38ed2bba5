#pragma once

#include <atomic>
#include <stop_token>
#include <string>
#include <thread>

#include "life/watch.h"

namespace life::cli {

/// While it exists, and once a second has passed, this shows how a task is going. It draws only
/// on a terminal, and from its own thread, so the task pays next to nothing for it.
class ProgressBar {
 public:
  explicit ProgressBar(std::string task);

  void set(double fraction_done) { fraction_ = fraction_done; }
  [[nodiscard]] Watch watch(std::stop_token stop = {});

 private:
  void draw_until(const std::stop_token& finished) const;

  std::string task_;
  std::atomic<double> fraction_ = 0;
  std::jthread painter_;
};

}  // namespace life::cli
