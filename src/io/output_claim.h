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
#include <optional>
#include <string>

#include "io/file_io.h"

namespace life {

/// Another job has claimed the file.
class FileInUseError : public InputError {
 public:
  using InputError::InputError;
};

class OutputClaim {
 public:
  enum class Use : std::uint8_t {
    replace,  ///< Each save renames a whole new file into place.
    append,   ///< The file grows in place.
  };

  /// Throws if the file is in use or cannot be written. It leaves the file itself as it is.
  explicit OutputClaim(std::filesystem::path path, Use use = Use::replace);
  /// Claims the first of NAME.EXT, NAME-2.EXT, NAME-3.EXT ... that is neither there nor in use.
  static std::unique_ptr<OutputClaim> of_new_file(const std::filesystem::path& path);
  OutputClaim(const OutputClaim&) = delete;
  OutputClaim& operator=(const OutputClaim&) = delete;
  OutputClaim(OutputClaim&&) = delete;
  OutputClaim& operator=(OutputClaim&&) = delete;
  ~OutputClaim();

  /// The path as the user gave it.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// The path after any links.
  [[nodiscard]] const std::filesystem::path& target() const { return target_; }
  [[nodiscard]] const std::filesystem::path& lock_path() const { return lock_path_; }
  /// Whether it is a device or a pipe, which is written directly and has no lock.
  [[nodiscard]] bool is_stream() const { return target_.empty(); }
  /// NAME.rescued.EXT, for a save that cannot take the file's own name. A claim has only one, so
  /// that a checkpoint that fails again and again does not fill the disk.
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

/// Puts `tag` before the extension: "a.rle.gz" and ".partial" give "a.partial.rle.gz".
std::filesystem::path with_tag(const std::filesystem::path& path, const std::string& tag);

/// Whether an open file is still the one that has this name.
bool is_file_at(std::FILE* file, const std::filesystem::path& path);
/// Whether two paths lead to one file, which need not exist.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace life
