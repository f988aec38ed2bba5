#include "system/control_groups.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>
#include <string>

#include "base/bits.h"

namespace life::platform {
namespace {

namespace fs = std::filesystem;

/// The names of the files and of the entries of memory.stat, in one version of control groups.
struct MemoryFiles {
  const char* limit;
  const char* usage;
  std::array<const char*, 2> cached;
};

constexpr auto memory_files = std::to_array<MemoryFiles>({
    {"memory.max", "memory.current", {"active_file", "inactive_file"}},
    {"memory.high", "memory.current", {"active_file", "inactive_file"}},
    {"memory.limit_in_bytes",
     "memory.usage_in_bytes",
     {"total_active_file", "total_inactive_file"}},
});

/// Returns the first number in the file, or none if it means "no limit". For that, version 2 writes
/// "max", and version 1 writes -1 or a number near 2^63.
std::optional<std::uint64_t> number_in(const fs::path& file, std::string_view key = {}) {
  const std::vector<std::uint64_t> numbers = numbers_in(file, key);
  if (numbers.empty() || numbers[0] >= std::uint64_t{1} << 62) return std::nullopt;
  return numbers[0];
}

void lower(std::optional<std::uint64_t>& least, std::uint64_t value) {
  least = std::min(least.value_or(value), value);
}

/// Returns the folders of the process's group for this controller, and of every enclosing group.
std::vector<fs::path> folders_of(const ControlGroups& groups, const std::string& controller) {
  std::vector<fs::path> folders;
  const auto add = [&](const fs::path& top, const fs::path& group) {
    folders.push_back(top);
    for (const fs::path& part : group.relative_path()) folders.push_back(folders.back() / part);
  };
  std::ifstream in(groups.membership);
  for (std::string line; std::getline(in, line);) {
    // A line is "number:controllers:path", and the path may have colons of its own.
    std::istringstream fields(line);
    std::string number;
    std::string controllers;
    std::string group;
    std::getline(std::getline(std::getline(fields, number, ':'), controllers, ':'), group);
    if (controllers.empty()) {
      add(groups.mount, group);
    } else if ((',' + controllers + ',').find(',' + controller + ',') != std::string::npos) {
      // Controllers that share a folder usually have a link to it under each name.
      add(groups.mount / controller, group);
      if (controllers != controller) add(groups.mount / controllers, group);
    }
  }
  return folders;
}

}  // namespace

std::vector<std::uint64_t> numbers_in(const fs::path& file, std::string_view key) {
  std::ifstream in(file);
  for (std::string word; word != key && in >> word;) {
  }
  std::vector<std::uint64_t> numbers;
  for (std::uint64_t number = 0; in >> number;) numbers.push_back(number);
  return numbers;
}

std::optional<std::uint64_t> ControlGroups::cores() const {
  std::optional<std::uint64_t> least;
  for (const fs::path& folder : folders_of(*this, "cpu")) {
    // `times` is the quota and then its period. Version 1 keeps them in two files.
    std::vector<std::uint64_t> times = numbers_in(folder / "cpu.max");
    if (const auto quota = number_in(folder / "cpu.cfs_quota_us"))
      times = {*quota, number_in(folder / "cpu.cfs_period_us").value_or(0)};
    if (times.size() == 2 && times[1] > 0) lower(least, divide_up(times[0], times[1]));
  }
  return least;
}

std::optional<std::uint64_t> ControlGroups::memory_left() const {
  std::optional<std::uint64_t> least;
  for (const fs::path& folder : folders_of(*this, "memory")) {
    for (const MemoryFiles& files : memory_files) {
      const std::optional<std::uint64_t> limit = number_in(folder / files.limit);
      if (!limit) continue;
      std::uint64_t used = number_in(folder / files.usage).value_or(0);
      for (const char* key : files.cached)
        used -= std::min(used, number_in(folder / "memory.stat", key).value_or(0));
      lower(least, *limit - std::min(*limit, used));
    }
  }
  return least;
}

}  // namespace life::platform
