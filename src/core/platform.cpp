#include "core/platform.h"

#include <fcntl.h>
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
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#include "core/text.h"
#include "life/error.h"

namespace life::platform {
namespace {

namespace fs = std::filesystem;

// The numbers that follow the word `key` in a system file, or that begin it.
std::vector<std::uint64_t> numbers_in(const fs::path& file, std::string_view key = {}) {
  std::ifstream in(file);
  for (std::string word; word != key && in >> word;) {
  }
  std::vector<std::uint64_t> numbers;
  for (std::uint64_t number = 0; in >> number;) numbers.push_back(number);
  return numbers;
}

// The folders of the control groups whose limits bind this process, in either version's layout.
std::vector<fs::path> control_groups(const std::string& controller) {
  const fs::path root = "/sys/fs/cgroup";
  std::vector<fs::path> folders;
  std::ifstream in("/proc/self/cgroup");
  for (std::string line; std::getline(in, line);) {
    const bool unified = line.starts_with("0::");
    if (!unified && line.find(':' + controller + ':') == std::string::npos &&
        line.find(':' + controller + ',') == std::string::npos) {
      continue;
    }
    folders.push_back(unified ? root : root / controller);
    for (const fs::path& part : fs::path(line.substr(line.rfind(':') + 1)).relative_path()) {
      folders.push_back(folders.back() / part);
    }
  }
  return folders;
}

std::size_t positive_or(long value, std::size_t fallback) {
  return value > 0 ? static_cast<std::size_t>(value) : fallback;
}

void mask_closed_pipes(int how) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPIPE);
  pthread_sigmask(how, &signals, nullptr);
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
  for (const fs::path& group : control_groups("cpu")) {
    // A quota and its period. The first layout has a file for each, and -1 for no quota.
    std::vector<std::uint64_t> quota = numbers_in(group / "cpu.max");
    for (const char* file : {"cpu.cfs_quota_us", "cpu.cfs_period_us"})
      std::ranges::copy(numbers_in(group / file), std::back_inserter(quota));
    if (quota.size() == 2) cores = divide_up(std::min(quota[0], cores * quota[1]), quota[1]);
  }
  return static_cast<unsigned>(std::max<std::uint64_t>(cores, 1));
}

std::uint64_t memory_limit(std::optional<std::uint64_t> asked) {
  if (asked) return *asked;
  const auto free_kib = numbers_in("/proc/meminfo", "MemAvailable:");
  std::uint64_t bytes = free_kib.empty() ? positive_or(sysconf(_SC_PHYS_PAGES), 1U << 20) *
                                               positive_or(sysconf(_SC_PAGESIZE), 4096)
                                         : free_kib[0] * 1024;
  for (const fs::path& group : control_groups("memory")) {
    for (const char* file : {"memory.max", "memory.limit_in_bytes"}) {
      for (const std::uint64_t limit : numbers_in(group / file)) bytes = std::min(bytes, limit);
    }
  }
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0) bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  }
  return bytes / 2;
}

Caches cache_sizes() {
  Caches sizes{.first_level = std::size_t{32} << 10, .second_level = std::size_t{512} << 10};
#ifdef _SC_LEVEL1_DCACHE_SIZE
  sizes.first_level = positive_or(sysconf(_SC_LEVEL1_DCACHE_SIZE), sizes.first_level);
  sizes.second_level = positive_or(sysconf(_SC_LEVEL2_CACHE_SIZE), sizes.second_level);
#endif
  return sizes;
}

PageBuffer::PageBuffer(std::size_t words, Commit commit) : mapping_(nullptr, Unmap{0}) {
  // A huge page is contiguous, so its rows also spread evenly over the second-level cache.
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  const std::size_t needed = words * sizeof(Word);
  const bool huge = needed >= huge_page / 8;
  const std::size_t used = huge ? divide_up(needed, huge_page) * huge_page : needed;
  std::size_t mapped = huge ? used + huge_page : used;

  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | (commit == Commit::at_once ? 0 : MAP_NORESERVE);
  void* start = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (start == MAP_FAILED) {
    throw ResourceError("the system refused " + byte_size(static_cast<double>(needed)) +
                        " of memory");
  }
  mapping_ = {start, Unmap{mapped}};
  if (huge) std::align(huge_page, used, start, mapped);
#ifdef MADV_HUGEPAGE
  // Clearing one takes longer than a small job does, and room to grow is used from its ends.
  const std::size_t margin = commit == Commit::on_first_use ? huge_page : 0;
  if (huge && used > 2 * margin) {
    madvise(static_cast<std::byte*>(start) + margin, used - (2 * margin), MADV_HUGEPAGE);
  }
#endif
  words_ = {static_cast<Word*>(start), words};
}

void PageBuffer::Unmap::operator()(void* mapping) const { munmap(mapping, bytes); }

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

void handle_signals(std::function<void(int)> handle) {
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([signals, handle = std::move(handle)] {
    for (int number = 0; sigwait(&signals, &number) == 0;) handle(number);
  }).detach();
}

PipeGrace::PipeGrace() { mask_closed_pipes(SIG_BLOCK); }
PipeGrace::~PipeGrace() { mask_closed_pipes(SIG_UNBLOCK); }

// Each thread's arena reserves 64 MiB, and where that fails, every allocation is a system call.
void fit_allocator_to_limit() {
#ifdef M_ARENA_MAX
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
  const rlim_t arenas = std::clamp<rlim_t>(limit.rlim_cur >> 29, 1, 1024);
  mallopt(M_ARENA_MAX, static_cast<int>(arenas));  // NOLINT(concurrency-mt-unsafe)
#endif
}

void discard_standard_output() {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg): open is declared so
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  if (nowhere >= 0) dup2(nowhere, STDOUT_FILENO);
  // A write that a signal interrupts starts again, on the new file. The main thread gets it first.
  static_cast<void>(std::signal(SIGURG, [](int /*number*/) {}));
  kill(getpid(), SIGURG);
}

}  // namespace life::platform
