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

std::string read_file(const std::filesystem::path& path, std::uint64_t memory_limit);
std::string read_stream(std::FILE* stream, const std::string& name, std::uint64_t memory_limit);

/// The reader of a pipe has closed it, as `head` does once it has enough.
class ClosedPipeError : public InputError {
 public:
  using InputError::InputError;
};

/// Throws for the present `errno`: "cannot write 'out.rle': No space left on device".
[[noreturn]] void fail_with_errno(std::string_view verb, const std::string& name);

/// Whether the path is a device, a pipe or the like, which can only be written directly.
bool is_special_file(const std::filesystem::path& path);

struct CloseFile {
  void operator()(std::FILE* file) const;
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

}  // namespace life
