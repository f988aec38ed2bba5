// Memory in WebAssembly, where there is one heap that can grow but never shrinks.
#include <algorithm>
#include <cstdlib>

#include "base/text.h"
#include "life/error.h"
#include "system/memory.h"

namespace life::platform {

std::uint64_t memory_limit(std::optional<std::uint64_t> asked) {
  // The heap holds at most 4 GiB. HashLife takes its whole limit as one block, and a new block must
  // still fit when small objects have split the space of an old one.
  constexpr std::uint64_t most = std::uint64_t{1} << 30;
  return std::min(asked.value_or(most), most);
}

PageBuffer::PageBuffer(std::uint64_t words, Commit commit) : mapping_(nullptr, Unmap{0, 0}) {
  constexpr std::size_t cache_line = 64;
  void* start = nullptr;
  if (words > PTRDIFF_MAX / sizeof(Word) ||
      posix_memalign(&start, cache_line, clamped_size(words) * sizeof(Word)) != 0) {
    throw ResourceError("the browser refused " +
                        byte_size(static_cast<double>(words) * sizeof(Word)) + " of memory");
  }
  mapping_.reset(start);
  words_ = {static_cast<Word*>(start), clamped_size(words)};
  // The browser finds real memory for a page only when that is first written to.
  if (commit == Commit::at_once) std::ranges::fill(words_, 0);
}

// NOLINTNEXTLINE(*-no-malloc, *-convert-member-functions-to-static): it frees for posix_memalign
void PageBuffer::Unmap::operator()(void* mapping) const { std::free(mapping); }

void release_pages(std::span<Word> /*words*/) {}

}  // namespace life::platform
