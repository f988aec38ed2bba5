// What the library throws. It never prints or exits: each front end shows these its own way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace life {

/// The base of every error. `what()` is one line, safe to print on a terminal.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message);
};

/// The request itself is wrong: bad text, or settings that cannot go together.
class InputError : public Error {
 public:
  using Error::Error;
};

/// A place in a text. Lines and columns count from 1.
struct Location {
  std::string file;
  std::size_t line = 1;
  std::size_t column = 1;
};

/// Bad input at a known place: "glider.rle:2:4: expected 'b', 'o', '$' or '!', found '?'".
class ParseError : public InputError {
 public:
  ParseError(Location at, const std::string& problem);
  [[nodiscard]] const Location& where() const { return where_; }

 private:
  Location where_;
};

/// The request is sound, but memory, disk or another resource ran out.
class ResourceError : public Error {
 public:
  using Error::Error;
};

/// The work would pass the memory limit that the caller set.
class MemoryLimitError : public ResourceError {
 public:
  /// `needed` is a floating-point number of bytes because it can pass 2^64.
  MemoryLimitError(const std::string& subject, double needed, std::uint64_t limit);
  /// For work that finds out as it goes, and so cannot say how much it would need.
  MemoryLimitError(const std::string& subject, std::uint64_t limit);
};

/// Work with no useful partial result was ended through its stop token.
class Cancelled : public Error {
 public:
  using Error::Error;
};

}  // namespace life
