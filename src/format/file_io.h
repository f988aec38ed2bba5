// Whole files in, and safe files out. Failures throw ResourceError if the disk or another
// resource ran out, and InputError if the path is at fault.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace life {

std::string read_file(const std::filesystem::path& path, std::uint64_t memory_limit);
std::string read_stream(std::FILE* stream, const std::string& name, std::uint64_t memory_limit);

/// Throws for the present `errno`: "cannot write 'out.rle': No space left on device".
[[noreturn]] void fail_with_errno(std::string_view verb, const std::string& name);

/// Whether the path is a device, a pipe or the like, which can only be written directly.
bool is_special_file(const std::filesystem::path& path);

struct CloseFile {
  void operator()(std::FILE* file) const;
};

/// Writes beside its target and renames into place, so that a failure never damages an existing
/// file. It follows links and keeps permissions.
class OutputFile {
 public:
  /// Throws what opening would, but leaves no trace, and does not wait for a pipe's reader.
  static void check(const std::filesystem::path& path);

  enum class Draft : std::uint8_t {
    hidden,
    shared,  ///< NAME.draft, which other processes can open; it replaces any that a crash left
  };
  explicit OutputFile(const std::filesystem::path& path, Draft draft = Draft::hidden);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  OutputFile(OutputFile&&) = delete;
  OutputFile& operator=(OutputFile&&) = delete;
  /// Discards what was not committed.
  ~OutputFile();

  void write(std::string_view bytes);
  /// Of a shared one. Whoever else writes it must sync that before the commit.
  std::filesystem::path flushed_draft();
  void commit();

 private:
  void open_draft(Draft draft);

  std::string name_;
  std::filesystem::path target_;
  std::filesystem::path draft_;  // empty when writing directly
  bool is_named_ = false;        // whether the draft is in its folder
  std::unique_ptr<std::FILE, CloseFile> file_;
};

/// A file that is added to as work goes on, so that a crash loses only the last of it.
class GrowingFile {
 public:
  /// An existing file is cut to `kept_bytes`.
  GrowingFile(const std::filesystem::path& path, std::uint64_t kept_bytes);

  void append(std::string_view bytes);

 private:
  std::string name_;
  std::unique_ptr<std::FILE, CloseFile> file_;
};

}  // namespace life
