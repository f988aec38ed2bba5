#include "system/cpu.h"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "system/control_groups.h"
#include "system/recent_value.h"

namespace life::platform {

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
  cores = std::min(cores, recent_value([] { return ControlGroups{}.cores(); }).value_or(cores));
  return static_cast<unsigned>(std::max<std::uint64_t>(cores, 1));
}

Caches cache_sizes() {
  Caches sizes{.first_level = std::size_t{32} << 10, .second_level = std::size_t{512} << 10};
#ifdef _SC_LEVEL1_DCACHE_SIZE
  if (const auto bytes = sysconf(_SC_LEVEL1_DCACHE_SIZE); bytes > 0)
    sizes.first_level = static_cast<std::size_t>(bytes);
  if (const auto bytes = sysconf(_SC_LEVEL2_CACHE_SIZE); bytes > 0)
    sizes.second_level = static_cast<std::size_t>(bytes);
#endif
  return sizes;
}

}  // namespace life::platform
