// Memory from the operating system: how much there is, and large buffers for the engines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "base/bits.h"
#include "life/error.h"

namespace life::platform {

/// Returns the limit that was asked for. If there is none, it returns half of the bytes that this
/// process could still take, within any limit that a container or the shell has set. The result
/// always fits a size_t.
std::uint64_t memory_limit(std::optional<std::uint64_t> asked);

/// Throws MemoryLimitError, which names `subject`, if so many bytes would pass the default limit.
inline void require_memory(const std::string& subject, double bytes) {
  // Asking the system for the limit is slow, so a small amount is assumed to fit.
  constexpr double always_available = 1 << 24;
  if (bytes < always_available) return;
  if (const std::uint64_t limit = memory_limit({}); bytes > static_cast<double>(limit))
    throw MemoryLimitError(subject, bytes, limit);
}

/// When the system must find real memory for a PageBuffer.
enum class Commit : std::uint8_t {
  /// All of the buffer is needed, so the system may refuse more than it has. It starts as zeros.
  at_once,
  /// The buffer is room to grow into, and only the pages in use cost memory. It starts undefined.
  on_first_use,
};

/// An array of words that is mapped directly from the operating system. It is aligned for any
/// SIMD vector, and uses huge pages where the system has them. The owner may poison parts (see
/// poison.h), but must undo that itself if the commit is `on_first_use`.
class PageBuffer {
 public:
  /// Maps this many words. Throws ResourceError if the system refuses.
  explicit PageBuffer(std::uint64_t words, Commit commit = Commit::at_once);
  [[nodiscard]] std::span<Word> words() const { return words_; }

 private:
  struct Unmap {
    std::size_t bytes;
    std::size_t poisoned_ends;  ///< How many bytes at each end may be poisoned.
    void operator()(void* mapping) const;
  };
  std::unique_ptr<void, Unmap> mapping_;
  std::span<Word> words_;
};

/// Gives the memory behind part of a PageBuffer back to the system. Its words become undefined.
void release_pages(std::span<Word> words);

}  // namespace life::platform
