// Memory that is mapped from a POSIX system.
#include "system/memory.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "life/error.h"
#include "system/control_groups.h"
#include "system/poison.h"
#include "system/recent_value.h"

namespace life::platform {
namespace {

std::size_t positive_or(long value, std::size_t fallback) {
  return value > 0 ? static_cast<std::size_t>(value) : fallback;
}

// A system with no /proc, such as macOS, is taken to have all its memory free.
std::uint64_t available_memory() {
  const auto free_kib = numbers_in("/proc/meminfo", "MemAvailable:");
  const std::uint64_t bytes = free_kib.empty()
                                  ? std::uint64_t{positive_or(sysconf(_SC_PHYS_PAGES), 1U << 20)} *
                                        positive_or(sysconf(_SC_PAGESIZE), 4096)
                                  : free_kib[0] * 1024;
  return std::min(bytes, ControlGroups{}.memory_left().value_or(bytes));
}

ResourceError refusal(std::uint64_t words) {
  return ResourceError{"the system refused " +
                       byte_size(static_cast<double>(words) * sizeof(Word)) + " of memory"};
}

}  // namespace

std::uint64_t memory_limit(std::optional<std::uint64_t> asked) {
  if (asked) return clamped_size(*asked);
  std::uint64_t bytes = recent_value([] { return available_memory(); });
  for (const auto& [resource, key] : {std::pair{RLIMIT_AS, "VmSize:"}, {RLIMIT_DATA, "VmData:"}}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) continue;
    const auto used_kib = numbers_in("/proc/self/status", key);
    const std::uint64_t used = used_kib.empty() ? 0 : used_kib[0] * 1024;
    bytes = std::min<std::uint64_t>(bytes,
                                    limit.rlim_cur - std::min<std::uint64_t>(limit.rlim_cur, used));
  }
  // A control group may stay at its limit for good, and a small job should still run in it.
  constexpr std::uint64_t min_bytes = std::uint64_t{4} << 20;
  return std::max<std::uint64_t>(clamped_size(bytes) / 2, min_bytes);
}

PageBuffer::PageBuffer(std::uint64_t words, Commit commit) : mapping_(nullptr, Unmap{0, 0}) {
  // A huge page is physically contiguous, so rows in it also spread evenly over the second-level
  // cache.
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  if (words > PTRDIFF_MAX / sizeof(Word)) throw refusal(words);
  const std::size_t needed = clamped_size(words) * sizeof(Word);
  const bool huge = needed >= huge_page / 8;
  const std::size_t used = huge ? divide_up(needed, huge_page) * huge_page : needed;
  // Poisoned bytes before and after the words let AddressSanitizer see an overrun.
  constexpr std::size_t guard = has_address_sanitizer ? std::size_t{64} << 10 : 0;
  const std::size_t padding = (huge ? huge_page : 0) + (2 * guard);
  const std::size_t mapped = used + padding;

  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | (commit == Commit::at_once ? 0 : MAP_NORESERVE);
  void* start = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (start == MAP_FAILED) throw refusal(words);
  mapping_ = {start, Unmap{mapped, commit == Commit::at_once ? mapped : mapped - needed}};
  const std::span all(static_cast<std::byte*>(start), mapped);
  start = all.subspan(guard).data();
  if (std::size_t room = mapped - guard; huge) std::align(huge_page, used, start, room);
  const auto before = static_cast<std::size_t>(static_cast<std::byte*>(start) - all.data());
  poison(all.first(before));
  poison(all.subspan(before + needed));
#ifdef MADV_HUGEPAGE
  // Clearing a huge page takes longer than a small job does. A buffer that is room to grow into is
  // used from its ends first, so those keep ordinary pages.
  const std::size_t margin = commit == Commit::on_first_use ? huge_page : 0;
  if (huge && used > 2 * margin) {
    madvise(static_cast<std::byte*>(start) + margin, used - (2 * margin), MADV_HUGEPAGE);
  }
#endif
  words_ = {static_cast<Word*>(start), clamped_size(words)};
}

void PageBuffer::Unmap::operator()(void* mapping) const {
  const std::span all(static_cast<std::byte*>(mapping), bytes);
  unpoison(all.first(poisoned_ends));
  unpoison(all.last(poisoned_ends));
  munmap(mapping, bytes);
}

void release_pages(std::span<Word> words) {
  const std::size_t page = positive_or(sysconf(_SC_PAGESIZE), 4096);
  void* start = words.data();
  std::size_t bytes = words.size_bytes();
  if (std::align(page, page, start, bytes) != nullptr)
    madvise(start, bytes / page * page, MADV_DONTNEED);
}

}  // namespace life::platform
