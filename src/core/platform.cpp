#include "core/platform.h"

#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#include "core/control_groups.h"
#include "core/poison.h"
#include "core/text.h"
#include "life/error.h"

namespace life::platform {
namespace {

std::size_t positive_or(long value, std::size_t fallback) {
  return value > 0 ? static_cast<std::size_t>(value) : fallback;
}

}  // namespace

std::vector<unsigned> allowed_cores([[maybe_unused]] Process process) {
  std::vector<unsigned> cores;
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(process == Process::own ? 0 : getppid(), sizeof allowed, &allowed) != 0)
    return cores;
  for (unsigned core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &allowed)) cores.push_back(core);
  }
#endif
  return cores;
}

void move_to_cores([[maybe_unused]] const std::vector<unsigned>& cores) {
#ifdef __linux__
  cpu_set_t wanted{};
  for (const unsigned core : cores) CPU_SET(core, &wanted);
  sched_setaffinity(0, sizeof wanted, &wanted);
#endif
}

unsigned core_count() {
  std::uint64_t cores = allowed_cores().size();
  if (cores == 0) cores = std::thread::hardware_concurrency();
  cores = std::min(cores, ControlGroups{}.cores().value_or(cores));
  return static_cast<unsigned>(std::max<std::uint64_t>(cores, 1));
}

std::uint64_t memory_limit(std::optional<std::uint64_t> asked) {
  if (asked) return *asked;
  const auto free_kib = numbers_in("/proc/meminfo", "MemAvailable:");
  std::uint64_t bytes = free_kib.empty() ? positive_or(sysconf(_SC_PHYS_PAGES), 1U << 20) *
                                               positive_or(sysconf(_SC_PAGESIZE), 4096)
                                         : free_kib[0] * 1024;
  bytes = std::min(bytes, ControlGroups{}.memory_left().value_or(bytes));
  for (const auto& [resource, key] : {std::pair{RLIMIT_AS, "VmSize:"}, {RLIMIT_DATA, "VmData:"}}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) continue;
    const auto used_kib = numbers_in("/proc/self/status", key);
    const std::uint64_t used = used_kib.empty() ? 0 : used_kib[0] * 1024;
    bytes = std::min(bytes, limit.rlim_cur - std::min<std::uint64_t>(limit.rlim_cur, used));
  }
  // A group may stand at its limit for good, and a small job should run there all the same.
  constexpr std::uint64_t least = std::uint64_t{4} << 20;
  return std::max(bytes / 2, least);
}

Caches cache_sizes() {
  Caches sizes{.first_level = std::size_t{32} << 10, .second_level = std::size_t{512} << 10};
#ifdef _SC_LEVEL1_DCACHE_SIZE
  sizes.first_level = positive_or(sysconf(_SC_LEVEL1_DCACHE_SIZE), sizes.first_level);
  sizes.second_level = positive_or(sysconf(_SC_LEVEL2_CACHE_SIZE), sizes.second_level);
#endif
  return sizes;
}

PageBuffer::PageBuffer(std::size_t words, Commit commit) : mapping_(nullptr, Unmap{0, 0}) {
  // A huge page is contiguous, so its rows also spread evenly over the second-level cache.
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  const std::size_t needed = words * sizeof(Word);
  const bool huge = needed >= huge_page / 8;
  const std::size_t used = huge ? divide_up(needed, huge_page) * huge_page : needed;
  // Poisoned bytes before and after the words let AddressSanitizer see an overrun.
  constexpr std::size_t guard = has_address_sanitizer ? std::size_t{64} << 10 : 0;
  const std::size_t padding = (huge ? huge_page : 0) + (2 * guard);
  const std::size_t mapped = used + padding;

  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | (commit == Commit::at_once ? 0 : MAP_NORESERVE);
  void* start = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (start == MAP_FAILED) {
    throw ResourceError("the system refused " + byte_size(static_cast<double>(needed)) +
                        " of memory");
  }
  mapping_ = {start, Unmap{mapped, commit == Commit::at_once ? mapped : mapped - needed}};
  const std::span all(static_cast<std::byte*>(start), mapped);
  start = all.subspan(guard).data();
  if (std::size_t room = mapped - guard; huge) std::align(huge_page, used, start, room);
  const auto before = static_cast<std::size_t>(static_cast<std::byte*>(start) - all.data());
  poison(all.first(before));
  poison(all.subspan(before + needed));
#ifdef MADV_HUGEPAGE
  // Clearing one takes longer than a small job does, and room to grow is used from its ends.
  const std::size_t margin = commit == Commit::on_first_use ? huge_page : 0;
  if (huge && used > 2 * margin) {
    madvise(static_cast<std::byte*>(start) + margin, used - (2 * margin), MADV_HUGEPAGE);
  }
#endif
  words_ = {static_cast<Word*>(start), words};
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

std::optional<Size> terminal_size(std::FILE* stream) {
  if (isatty(fileno(stream)) == 0) return std::nullopt;
  winsize size{};
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg): the only way to ask
  if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return Size{80, 24};
  return Size{size.ws_col, size.ws_row};
}

std::string environment(const char* variable) {
  const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets any
  return value != nullptr ? value : "";
}

bool has_display() {
  return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                             [](const char* name) { return !environment(name).empty(); });
}

std::filesystem::path program_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

void become(const std::filesystem::path& program, std::vector<char*> arguments) {
  std::string name = program.string();
  arguments.insert(arguments.begin(), name.data());
  arguments.push_back(nullptr);
  execv(name.c_str(), arguments.data());
  throw ResourceError("cannot start " + name + ": " + std::generic_category().message(errno));
}

// Each thread's arena reserves 64 MiB, and where that fails, every allocation is a system call.
void fit_allocator_to_limit() {
#ifdef M_ARENA_MAX
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
  const rlim_t arenas = std::clamp<rlim_t>(limit.rlim_cur >> 29, 1, 1024);
  mallopt(M_ARENA_MAX, static_cast<int>(arenas));  // NOLINT(concurrency-mt-unsafe)
#endif
}

}  // namespace life::platform
