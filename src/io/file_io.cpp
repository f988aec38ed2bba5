#include "io/file_io.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace life {

namespace fs = std::filesystem;

void fail_with_errno(std::string_view verb, const std::string& name) {
  const int code = errno;
  if (code == EINTR) throw ResourceError(fmt::format("stopped while waiting to {} {}", verb, name));
  const std::string message =
      fmt::format("cannot {} {}: {}", verb, name, std::generic_category().message(code));
  if (code == EPIPE) throw ClosedPipeError(message);
  constexpr std::array exhausted{ENOSPC, EDQUOT, EFBIG, ENOMEM, EMFILE, ENFILE, EIO};
  if (std::ranges::count(exhausted, code) > 0) throw ResourceError(message);
  throw InputError(message);
}

void CloseFile::operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }

std::string read_file(const fs::path& path, std::uint64_t memory_limit) {
  const OpenFile file(std::fopen(path.c_str(), "rb"));
  if (!file) fail_with_errno("read", path.string());
  return read_stream(file.get(), path.string(), memory_limit);
}

std::string read_stream(std::FILE* stream, const std::string& name, std::uint64_t memory_limit) {
  struct stat status{};
  const bool sized = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
  const auto size = static_cast<std::uint64_t>(sized ? status.st_size : 0);
  std::string bytes;
  memory_limit = std::min<std::uint64_t>(memory_limit, bytes.max_size());
  if (size > memory_limit) {
    throw MemoryLimitError("reading " + name, static_cast<double>(size), memory_limit);
  }
  bytes.reserve(static_cast<std::size_t>(size));
  std::array<char, 1U << 16> piece{};
  while (std::feof(stream) == 0) {
    const std::size_t count = std::fread(piece.data(), 1, piece.size(), stream);
    if (std::ferror(stream) != 0) fail_with_errno("read", name);
    // A text of unknown size is in memory twice while its buffer grows.
    if (!sized && bytes.size() + count > memory_limit / 2) {
      throw MemoryLimitError("reading " + name, memory_limit);
    }
    bytes.append(piece.data(), count);
  }
  return bytes;
}

bool is_special_file(const fs::path& path) {
  std::error_code ignored;
  // These name a stream that is already open, even if that leads to an ordinary file.
  const std::string name = path.lexically_normal().string();
  return fs::is_other(path, ignored) || name.starts_with("/dev/std") ||
         name.starts_with("/dev/fd/") || name.starts_with("/proc/self/fd/");
}

}  // namespace life
