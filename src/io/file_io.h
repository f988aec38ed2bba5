// Reading whole files, and the errors that files give. A failure throws ResourceError if the disk
// or another resource ran out, and InputError if the path is at fault.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "life/error.h"

namespace life {

/// Returns all the bytes of a file. Throws MemoryLimitError if they exceed `memory_limit`.
std::string read_file(const std::filesystem::path& path, std::uint64_t memory_limit);
/// Returns the rest of an open stream, as `read_file` does for a file. Errors call it `name`.
std::string read_stream(std::FILE* stream, const std::string& name, std::uint64_t memory_limit);

/// The error for writing to a pipe that its reader has closed, as `head` does once it has enough.
class ClosedPipeError : public InputError {
 public:
  using InputError::InputError;
};

/// Throws the error that matches `errno`, such as "cannot write out.rle: No space left on device".
[[noreturn]] void fail_with_errno(std::string_view verb, const std::string& name);

/// Whether the path is a device, a pipe or the like, which can only be written directly.
bool is_special_file(const std::filesystem::path& path);

/// The deleter of OpenFile. It ignores errors, so a writer must flush first.
struct CloseFile {
  void operator()(std::FILE* file) const;
};
/// A C stream that is closed when its owner is destroyed.
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

}  // namespace life
