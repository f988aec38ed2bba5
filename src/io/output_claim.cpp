#include "io/output_claim.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <mutex>
#include <set>
#include <utility>

#include "base/digest.h"
#include "io/gzip.h"

namespace life {
namespace {

namespace fs = std::filesystem;

// The lock files that this process holds, which `release_all` removes.
struct HeldLocks {
  std::mutex mutex;
  std::set<fs::path> paths;
};

// The list is never destroyed, because a signal may come while the program exits.
HeldLocks& held_locks() {
  static auto* const locks = new HeldLocks;
  return *locks;
}

// Unlike fs::canonical, this also follows a link to a file that does not exist yet. A loop of links
// is left for the next system call to report.
fs::path after_links(fs::path path) {
  constexpr int max_links = 40;
  std::error_code ignored;
  for (int links = 0; links < max_links && fs::is_symlink(path, ignored); ++links)
    path = path.parent_path() / fs::read_symlink(path, ignored);
  return path;
}

bool is_mount_point([[maybe_unused]] const fs::path& path) {
#ifdef STATX_ATTR_MOUNT_ROOT
  struct statx status{};
  return statx(AT_FDCWD, path.c_str(), 0, 0, &status) == 0 &&
         (status.stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0;
#else
  return false;
#endif
}

// Anyone who may write the output must be able to take over a lock file that a killed job left. A
// sticky folder refuses O_CREAT on another user's file, so opening is tried apart from creating.
// NOLINTBEGIN(cppcoreguidelines-pro-type-vararg): POSIX declares open() as variadic
OpenFile open_lock_file(const fs::path& path) {
  constexpr int flags = O_RDWR | O_CLOEXEC | O_NOFOLLOW;
  while (true) {
    int file = open(path.c_str(), flags | O_CREAT | O_EXCL, 0666);
    if (file >= 0) {
      fchmod(file, 0666);
    } else if (errno == EEXIST) {
      file = open(path.c_str(), flags);
      if (file < 0 && errno == ENOENT) continue;
    }
    return OpenFile(file < 0 ? nullptr : fdopen(file, "r+b"));
  }
}
// NOLINTEND(cppcoreguidelines-pro-type-vararg)

}  // namespace

OutputClaim::OutputClaim(fs::path path, Use use) : path_(std::move(path)) {
  if (is_special_file(path_)) {
    if (access(path_.c_str(), W_OK) != 0) fail_with_errno("write", path_.string());
    return;
  }
  target_ = after_links(path_);
  check_target(use);
  lock();
}

std::unique_ptr<OutputClaim> OutputClaim::of_new_file(const fs::path& path) {
  const auto is_taken = [](const fs::path& name) {
    std::error_code ignored;
    return exists(symlink_status(name, ignored));
  };
  for (int number = 1;; ++number) {
    const fs::path name = number == 1 ? path : with_tag(path, fmt::format("-{}", number));
    if (is_taken(name)) continue;
    try {
      auto claim = std::make_unique<OutputClaim>(name);
      if (!is_taken(name)) return claim;  // Another job may have saved it just before the lock.
    } catch (const FileInUseError&) {
      continue;
    }
  }
}

OutputClaim::~OutputClaim() {
  const std::scoped_lock guard(held_locks().mutex);
  if (held_locks().paths.erase(lock_path_) > 0) unlink(lock_path_.c_str());
}

const fs::path& OutputClaim::rescue_path() {
  if (!rescue_) rescue_ = of_new_file(with_tag(target_, ".rescued"));
  return rescue_->path();
}

void OutputClaim::release_all() {
  // The mutex stays locked, so that no thread takes another lock before the process dies.
  held_locks().mutex.lock();
  for (const fs::path& path : held_locks().paths) unlink(path.c_str());
}

void OutputClaim::check_target(Use use) const {
  const std::string name = path_.string();
  struct stat status{};
  if (stat(target_.c_str(), &status) != 0) {
    if (errno != ENOENT || !target_.has_filename()) fail_with_errno("write", name);
    return;
  }
  errno = EISDIR;
  if (S_ISDIR(status.st_mode) || access(target_.c_str(), W_OK) != 0) fail_with_errno("write", name);
  if (use == Use::append) return;

  // Linux checks the right to remove a name before it sees that the name is no folder. So rmdir
  // changes nothing here, and tells whether a rename onto the file would be allowed.
  if (rmdir(target_.c_str()) != 0 && errno == EPERM) {
    throw InputError(fmt::format(
        "cannot replace {}: it is another user's file in a sticky folder, or is append-only",
        name));
  }
  if (is_mount_point(target_))
    throw InputError(fmt::format("cannot replace {}: it is a mount point; mount its folder", name));
}

void OutputClaim::lock() {
  // A digest stands for the name, which may be too long to add anything to.
  const std::string digest = md5_hex(target_.filename().string()).substr(0, 16);
  lock_path_ = target_.parent_path() / fmt::format(".life-{}.lock", digest);
  const std::scoped_lock guard(held_locks().mutex);
  // A job removes its lock file as it ends, so the file that was opened may no longer be the one.
  do {
    lock_ = open_lock_file(lock_path_);
    if (!lock_) fail_with_errno("write", path_.string());
    // Any other failure means that the file system has no locks, which is no reason to refuse.
    if (flock(fileno(lock_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw FileInUseError(
          fmt::format("{} is in use by another job; wait for that to end, or name another file",
                      path_.string()));
    }
  } while (!is_file_at(lock_.get(), lock_path_));
  held_locks().paths.insert(lock_path_);
}

fs::path with_tag(const fs::path& path, const std::string& tag) {
  fs::path tagged = gzip::without_suffix(path);
  const std::string extension = tagged.extension().string();
  return tagged.replace_extension() += tag + extension + gzip::suffix_of(path);
}

bool is_file_at(std::FILE* file, const fs::path& path) {
  struct stat opened{};
  struct stat named{};
  return fstat(fileno(file), &opened) == 0 && stat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  const auto resolved = [&](const fs::path& path) {
    return weakly_canonical(absolute(after_links(path), ignored), ignored);
  };
  return fs::equivalent(a, b, ignored) || (!resolved(a).empty() && resolved(a) == resolved(b));
}

}  // namespace life
