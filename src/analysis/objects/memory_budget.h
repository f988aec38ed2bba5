// The limits that the object analysis checks as it works.
#pragma once

#include <cstdint>
#include <stop_token>

#include "life/error.h"

namespace life::objects {

/// The memory that lists of cells may take, and the token that ends the work on them.
struct MemoryBudget {
  /// Call this before work that takes `bytes` for a while. It throws MemoryLimitError if they do
  /// not fit beside what is kept, and Cancelled if the work was stopped.
  void require(std::uint64_t bytes) const {
    if (stop.stop_requested()) throw Cancelled("the search was stopped");
    if (kept + bytes > memory) throw MemoryLimitError("dividing the pattern into objects", memory);
  }

  std::uint64_t memory = 0;
  std::stop_token stop{};
  std::uint64_t kept = 0;  ///< The bytes that an ObjectCache already holds.
};

}  // namespace life::objects
