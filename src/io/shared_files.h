// Large files that several processes read or write at once, each a part. Failures are as in
// file_io.h.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "base/stopwatch.h"
#include "io/file_io.h"

namespace life {

/// A regular file, of which only what is looked at takes memory.
class MappedFile {
 public:
  explicit MappedFile(const std::string& path);

  [[nodiscard]] std::string_view bytes() const { return {start_.get(), start_.get_deleter().size}; }
  /// Gives that memory back, now and then.
  void shed();

 private:
  struct Unmap {
    std::size_t size;
    void operator()(char* start) const;
  };
  std::unique_ptr<char, Unmap> start_{nullptr, Unmap{0}};
  Stopwatch since_shed_;
};

/// Writes into a file that exists, from some offset on.
class FileSection {
 public:
  FileSection(const std::string& path, std::uint64_t offset);

  void write(std::string_view bytes);
  /// Returns once all is on the disk.
  void sync();

 private:
  std::string name_;
  OpenFile file_;
};

}  // namespace life
