// Reading the system's files takes hundreds of microseconds, which is far longer than a small run.
#pragma once

#include <optional>

#include "base/stopwatch.h"

namespace life::platform {

/// Returns what `read` returns, or what it returned to this thread in the last tenth of a second.
/// Each lambda has a type of its own, and so a value of its own.
auto recent_value(const auto& read) {
  constexpr Seconds longest(0.1);
  thread_local std::optional<Stopwatch> since_read;
  thread_local decltype(read()) value;
  if (!since_read || since_read->read() > longest) {
    value = read();
    since_read.emplace();
  }
  return value;
}

}  // namespace life::platform
