// The exceptions that the library throws. The library never prints or exits, so each front end
// shows these errors in its own way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace life {

/// The base class of all the library's errors. `what()` is one line that is safe to print on a
/// terminal.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message);
};

/// An error in the request itself, such as malformed text or settings that cannot go together.
class InputError : public Error {
 public:
  using Error::Error;
};

/// A position in a text file. Lines and columns count from 1.
struct Location {
  std::string file;
  std::size_t line = 1;
  std::size_t column = 1;
};

/// An input error at a known position. Its message is like "glider.rle:2:4: expected 'b', 'o', '$'
/// or '!', found '?'".
class ParseError : public InputError {
 public:
  ParseError(Location at, const std::string& problem);
  /// Returns the position of the mistake.
  [[nodiscard]] const Location& where() const { return where_; }

 private:
  Location where_;
};

/// An error for a valid request that ran out of memory, disk space or another resource.
class ResourceError : public Error {
 public:
  using Error::Error;
};

/// An error for work that would exceed the memory limit that the caller set.
class MemoryLimitError : public ResourceError {
 public:
  /// Reports that `subject` needs more bytes than `limit`. `needed` is a floating-point number
  /// because it can pass 2^64.
  MemoryLimitError(const std::string& subject, double needed, std::uint64_t limit);
  /// Reports that `subject` reached the limit, for work that cannot say how much it would need.
  MemoryLimitError(const std::string& subject, std::uint64_t limit);
};

/// Thrown when work that has no useful partial result is ended through its stop token.
class Cancelled : public Error {
 public:
  using Error::Error;
};

}  // namespace life
