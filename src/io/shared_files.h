// Large files that several processes read or write at once, each its own part. Failures throw as
// described in file_io.h.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/non_copyable.h"
#include "base/stopwatch.h"
#include "io/file_io.h"

namespace life {

/// A regular file that is mapped into memory, so that only the pages that are read take any.
class MappedFile : NonCopyable {
 public:
  explicit MappedFile(const std::string& path);
  ~MappedFile();

  [[nodiscard]] std::string_view bytes() const { return {start_, size_}; }
  /// Releases the pages that have been read. It does so at most every 5 ms, so it is cheap to call
  /// often. The bytes stay valid, and are read from the file again if they are needed.
  void release_pages();

 private:
  char* start_ = nullptr;  // This stays null for an empty file.
  std::size_t size_ = 0;
  Stopwatch since_shed_;
};

/// Writes into an existing file from some offset on, and leaves the rest of the file as it is.
class FileSection {
 public:
  FileSection(const std::string& path, std::uint64_t offset);

  /// Writes bytes after those written so far.
  void write(std::string_view bytes);
  /// Waits until everything written is on the disk.
  void sync();

 private:
  std::string name_;
  OpenFile file_;
};

}  // namespace life
