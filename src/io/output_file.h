// The two safe ways to write a claimed file: replacing it whole, and adding to its end.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "base/non_copyable.h"
#include "io/output_claim.h"

namespace life {

/// The error for a file that was written in full, but could not be given its name. The message says
/// where it is instead.
class SavedElsewhereError : public ResourceError {
 public:
  using ResourceError::ResourceError;
};

/// Replaces a file atomically: it writes a temporary file, the draft, beside its target and renames
/// it into place, so that a failure never damages an existing file. It follows links and keeps
/// permissions.
class OutputFile : NonCopyable {
 public:
  /// Whether other processes can open the draft.
  enum class Draft : std::uint8_t {
    hidden,  ///< The draft has no name, so not even a killed process leaves it behind.
    shared,  ///< The draft has a hidden name, by which other processes can open it.
  };

  /// Opens a draft for a file that is already claimed. The claim must outlive this object.
  explicit OutputFile(OutputClaim& claim, Draft draft = Draft::hidden);
  /// Claims the file for the length of this one save.
  explicit OutputFile(const std::filesystem::path& path);
  /// Discards the draft if it was not committed.
  ~OutputFile();

  /// Throws if the file's disk is already full. It leaves no trace.
  static void require_free_space(OutputClaim& claim);

  /// Appends bytes to the draft.
  void write(std::string_view bytes);
  /// Flushes the draft and returns its path, at which a shared draft can be opened. Any other
  /// process that writes to it must sync it before the commit.
  std::filesystem::path flushed_draft();
  /// Gives the draft the file's name. If that fails, the draft is kept: see SavedElsewhereError.
  void commit();

 private:
  void open(Draft draft);
  [[noreturn]] void keep_draft();
  [[noreturn]] void fail() const;

  std::optional<OutputClaim> own_claim_;
  OutputClaim& claim_;
  std::filesystem::path draft_;  // This is empty for a device or a pipe.
  bool is_draft_named_ = false;
  OpenFile file_;
};

/// A file that is added to as work goes on, so that a crash loses only the last of it.
class GrowingFile {
 public:
  /// Opens a claimed file for appending. An existing file is first truncated to `kept_bytes`.
  GrowingFile(const OutputClaim& claim, std::uint64_t kept_bytes);

  /// Appends bytes, and flushes them to the operating system.
  void append(std::string_view bytes);
  /// Waits until everything is on the disk. Throws if another program has replaced or removed the
  /// file.
  void sync();
  /// Copies the contents to another file. This works even if the file has been removed or replaced.
  void copy_to(OutputClaim& other);

 private:
  const OutputClaim& claim_;
  OpenFile file_;
};

}  // namespace life
