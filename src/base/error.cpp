#include "life/error.h"

#include <fmt/format.h>

#include <utility>

#include "base/text.h"

namespace life {

Error::Error(const std::string& message) : runtime_error(printable(message)) {}

ParseError::ParseError(Location at, const std::string& problem)
    : InputError(fmt::format("{}:{}:{}: {}", at.file, at.line, at.column, problem)),
      where_(std::move(at)) {}

MemoryLimitError::MemoryLimitError(const std::string& subject, double needed, std::uint64_t limit)
    : ResourceError(fmt::format("{} needs {} of memory, but the limit is {}", subject,
                                byte_size(needed), byte_size(static_cast<double>(limit)))) {}

MemoryLimitError::MemoryLimitError(const std::string& subject, std::uint64_t limit)
    : ResourceError(fmt::format("{} needs more memory than the limit of {}", subject,
                                byte_size(static_cast<double>(limit)))) {}

}  // namespace life
