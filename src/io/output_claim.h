// A job claims each file that it will write, before it starts work. The claim finds out whether
// the file can be written, and keeps every other job from writing it until the claim ends.
//
// The lock is an flock on a hidden file in the same folder. It cannot be on the output itself,
// which may not exist yet, and is replaced by every save. The system drops the lock when its
// process ends, so the hidden file that a killed job leaves blocks nobody.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "base/non_copyable.h"
#include "io/file_io.h"

namespace life {

/// The error for a file that another job has claimed.
class FileInUseError : public InputError {
 public:
  using InputError::InputError;
};

/// The exclusive right to write one file. It lasts until this object is destroyed.
class OutputClaim : NonCopyable {
 public:
  /// How the file will be written, which decides what permissions it needs.
  enum class Use : std::uint8_t {
    replace,  ///< Each save renames a whole new file into place.
    append,   ///< The file grows in place.
  };

  /// Claims a file, and leaves its contents as they are. Throws FileInUseError if another job has
  /// claimed it, and InputError or ResourceError if it cannot be written.
  explicit OutputClaim(std::filesystem::path path, Use use = Use::replace);
  /// Claims the first of NAME.EXT, NAME-2.EXT, NAME-3.EXT ... that is neither there nor in use.
  static std::unique_ptr<OutputClaim> of_new_file(const std::filesystem::path& path);
  ~OutputClaim();

  /// Returns the path as the user gave it.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Returns the path after following any symbolic links. It is empty for a stream.
  [[nodiscard]] const std::filesystem::path& target() const { return target_; }
  /// Returns the path of the hidden file that holds the lock.
  [[nodiscard]] const std::filesystem::path& lock_path() const { return lock_path_; }
  /// Whether the file is a device or a pipe, which is written directly and has no lock.
  [[nodiscard]] bool is_stream() const { return target_.empty(); }
  /// Claims and returns NAME.rescued.EXT, for a save that cannot take the file's own name. Later
  /// calls return the same path, so that a checkpoint that keeps failing does not fill the disk.
  const std::filesystem::path& rescue_path();

  /// Removes the lock files of all claims, for a process that is about to die without unwinding.
  static void release_all();

 private:
  void check_target(Use use) const;
  void lock();

  std::filesystem::path path_;
  std::filesystem::path target_;
  std::filesystem::path lock_path_;
  OpenFile lock_;
  std::unique_ptr<OutputClaim> rescue_;
};

/// Returns a path with `tag` before its extension: "a.rle.gz" and ".partial" give
/// "a.partial.rle.gz".
std::filesystem::path with_tag(const std::filesystem::path& path, const std::string& tag);

/// Whether an open file is still the one that has this name.
bool is_file_at(std::FILE* file, const std::filesystem::path& path);
/// Whether two paths lead to one file, which need not exist.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace life
