// All that depends on the operating system, apart from files.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/bits.h"
#include "life/geometry.h"

namespace life::platform {

enum class Process : std::uint8_t { own, parent };
/// The numbers of the cores that it may run on; none if the system does not tell.
std::vector<unsigned> allowed_cores(Process process = Process::own);
/// For this thread, and those that it starts.
void move_to_cores(const std::vector<unsigned>& cores);

/// The cores that this process may use, within any container's quota.
unsigned core_count();

/// The limit that was asked for, or else half of the bytes that this process could still take,
/// within any container's or shell's limit.
std::uint64_t memory_limit(std::optional<std::uint64_t> asked);

/// Bytes of data cache that one core has to itself.
struct Caches {
  std::size_t first_level = 0;
  std::size_t second_level = 0;
};
Caches cache_sizes();

enum class Commit : std::uint8_t {
  at_once,       ///< the system may refuse more than it has
  on_first_use,  ///< for room to grow into
};

/// Zeroed words, aligned for any vector, on huge pages where the system has them. The owner may
/// poison parts (see poison.h), but must undo that itself if the commit is `on_first_use`.
class PageBuffer {
 public:
  /// Throws ResourceError if the system refuses.
  explicit PageBuffer(std::size_t words, Commit commit = Commit::at_once);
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

/// The size in characters, if the stream is a terminal.
std::optional<Size> terminal_size(std::FILE* stream);

/// Empty if it is not set.
std::string environment(const char* variable);

/// Whether the environment names a screen.
bool has_display();

/// Where this process's program is.
std::filesystem::path program_folder();

/// Replaces this process with another program, or throws ResourceError.
[[noreturn]] void become(const std::filesystem::path& program, std::vector<char*> arguments);

/// Keeps the allocator from reserving more than `ulimit -v` allows. Call before any thread starts.
void fit_allocator_to_limit();

}  // namespace life::platform
