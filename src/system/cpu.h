// What the operating system tells of the processor: its cores and its caches.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace life::platform {

/// Selects this process, or the process that started it.
enum class Process : std::uint8_t { own, parent };
/// Returns the numbers of the cores that a process may run on, or none if the system does not tell.
std::vector<unsigned> allowed_cores(Process process = Process::own);
/// Restricts the calling thread, and the threads that it starts later, to these cores.
void move_to_cores(const std::vector<unsigned>& cores);

/// Returns how many cores this process may use, within any container's quota.
unsigned core_count();

/// The bytes of data cache that one core has to itself.
struct Caches {
  std::size_t first_level = 0;
  std::size_t second_level = 0;
};
/// Returns this processor's cache sizes, or typical ones if the system does not tell.
Caches cache_sizes();

}  // namespace life::platform
