// AddressSanitizer watches the heap, but knows nothing of memory that is mapped directly. These
// calls tell it which parts of such memory must not be touched. In other builds they do nothing.
#pragma once

#include <cstddef>
#include <span>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

namespace life {

#ifdef __SANITIZE_ADDRESS__
inline constexpr bool has_address_sanitizer = true;

/// Makes any access to these bytes an error. It takes an eighth as much memory to record that.
inline void poison(std::span<const std::byte> bytes) {
  __asan_poison_memory_region(bytes.data(), bytes.size());
}
/// Allows access to these bytes again.
inline void unpoison(std::span<const std::byte> bytes) {
  __asan_unpoison_memory_region(bytes.data(), bytes.size());
}
#else
inline constexpr bool has_address_sanitizer = false;

inline void poison(std::span<const std::byte> /*bytes*/) {}
inline void unpoison(std::span<const std::byte> /*bytes*/) {}
#endif

}  // namespace life
