// Linux's control groups, through which containers and batch systems limit a process.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace life::platform {

/// The groups that hold this process, in the layout of version 1, version 2 or both. The limits of
/// a group bind all the groups within it, so each answer is the tightest along the way.
struct ControlGroups {
  std::filesystem::path membership = "/proc/self/cgroup";  ///< Lists the process's groups.
  std::filesystem::path mount = "/sys/fs/cgroup";          ///< Holds a folder for each group.

  /// Returns the quota of processor time, rounded up to whole cores, or none if there is no quota.
  [[nodiscard]] std::optional<std::uint64_t> cores() const;
  /// Returns the bytes that can still be taken before the kernel kills or throttles the group, or
  /// none if there is no limit. Cached files count as free, because the kernel drops them first.
  [[nodiscard]] std::optional<std::uint64_t> memory_left() const;
};

/// Returns the numbers that follow the word `key` in one of the kernel's files. Without a key, it
/// returns the numbers that begin the file.
std::vector<std::uint64_t> numbers_in(const std::filesystem::path& file, std::string_view key = {});

}  // namespace life::platform
