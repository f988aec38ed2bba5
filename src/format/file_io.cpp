#include "format/file_io.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <random>
#include <system_error>

#include "life/error.h"

namespace life {
namespace {

constexpr const char* open_files = "/proc/self/fd/";

// A file that vanishes with the process, even a killed one. Null where the system has none.
std::FILE* open_nameless([[maybe_unused]] const std::filesystem::path& folder) {
#ifdef O_TMPFILE
  if (access(open_files, X_OK) != 0) return nullptr;
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg): open is declared so
  const int file = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  return file < 0 ? nullptr : fdopen(file, "wb");
#else
  return nullptr;
#endif
}

bool give_name(std::FILE* nameless, const std::filesystem::path& name) {
  const std::string source = open_files + std::to_string(fileno(nameless));
  return linkat(AT_FDCWD, source.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

namespace fs = std::filesystem;

// Unlike fs::canonical, this also follows a link to a file that does not exist yet.
fs::path after_links(fs::path path, const std::string& name) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; fs::is_symlink(path, ignored); ++links) {
    errno = ELOOP;
    if (links == most_links) fail_with_errno("write", name);
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path;
}

}  // namespace

void fail_with_errno(std::string_view verb, const std::string& name) {
  const int code = errno;
  const std::string message =
      fmt::format("cannot {} {}: {}", verb, name, std::generic_category().message(code));
  constexpr std::array exhausted{ENOSPC, EDQUOT, EFBIG, ENOMEM, EMFILE, ENFILE, EIO};
  if (std::ranges::count(exhausted, code) > 0) throw ResourceError(message);
  throw InputError(message);
}

void CloseFile::operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }

std::string read_file(const fs::path& path, std::uint64_t memory_limit) {
  const std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
  if (!file) fail_with_errno("read", path.string());
  return read_stream(file.get(), path.string(), memory_limit);
}

std::string read_stream(std::FILE* stream, const std::string& name, std::uint64_t memory_limit) {
  struct stat status{};
  const bool sized = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
  const auto size = static_cast<std::size_t>(sized ? status.st_size : 0);
  if (size > memory_limit) {
    throw MemoryLimitError("reading " + name, static_cast<double>(size), memory_limit);
  }
  std::string bytes;
  bytes.reserve(size);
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

void OutputFile::check(const fs::path& path) {
  if (!is_special_file(path)) {
    OutputFile trial(path);
    trial.write("\n");  // a full disk still has room for an empty file
    trial.flushed_draft();
  } else if (access(path.c_str(), W_OK) != 0) {
    fail_with_errno("write", path.string());
  }
}

OutputFile::OutputFile(const fs::path& path, Draft draft) : name_(path.string()) {
  if (is_special_file(path)) {
    file_.reset(std::fopen(path.c_str(), "ab"));
    if (!file_) fail_with_errno("write", name_);
  } else {
    target_ = after_links(path, name_);
    open_draft(draft);
  }
}

void OutputFile::open_draft(Draft draft) {
  struct stat old{};
  const bool exists = stat(target_.c_str(), &old) == 0;
  if (!exists && (errno != ENOENT || !target_.has_filename())) fail_with_errno("write", name_);
  errno = EISDIR;
  if (exists && (S_ISDIR(old.st_mode) || access(target_.c_str(), W_OK) != 0)) {
    fail_with_errno("write", name_);
  }

  if (draft == Draft::shared) {
    draft_ = target_.string() + ".draft";
    unlink(draft_.c_str());
  } else {
    draft_ = target_.parent_path() / fmt::format(".life-{:08x}.tmp", std::random_device()());
    file_.reset(open_nameless(target_.parent_path() / "."));
  }
  if (!file_) {
    file_.reset(std::fopen(draft_.c_str(), "wbx"));
    if (!file_) fail_with_errno("write", name_);
    is_named_ = true;
  }
  if (exists) {
    // Only root may give a file away, and some file systems have no modes: neither is a failure.
    [[maybe_unused]] const int owned = fchown(fileno(file_.get()), old.st_uid, old.st_gid);
    fchmod(fileno(file_.get()), old.st_mode & 07777);
  }
}

OutputFile::~OutputFile() {
  if (is_named_) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
    fail_with_errno("write", name_);
  }
}

fs::path OutputFile::flushed_draft() {
  if (std::fflush(file_.get()) != 0) fail_with_errno("write", name_);
  return fs::absolute(draft_);
}

void OutputFile::commit() {
  if (std::fflush(file_.get()) != 0) fail_with_errno("write", name_);
  if (draft_.empty()) return;
  // Without the sync, a crash could leave the new name on a file whose bytes never arrived.
  if (fsync(fileno(file_.get())) != 0) fail_with_errno("write", name_);
  is_named_ = is_named_ || give_name(file_.get(), draft_);
  if (!is_named_ || std::rename(draft_.c_str(), target_.c_str()) != 0)
    fail_with_errno("write", name_);
  is_named_ = false;
}

GrowingFile::GrowingFile(const fs::path& path, std::uint64_t kept_bytes)
    : name_(path.string()), file_(std::fopen(path.c_str(), "ab")) {
  if (!file_ || (!is_special_file(path) &&
                 ftruncate(fileno(file_.get()), static_cast<off_t>(kept_bytes)) != 0))
    fail_with_errno("write", name_);
}

void GrowingFile::append(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
      std::fflush(file_.get()) != 0)
    fail_with_errno("write", name_);
}

}  // namespace life
