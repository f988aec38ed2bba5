// Base classes for objects that must stay where they are.
#pragma once

namespace life {

/// A class that derives from this can be neither copied nor moved. That suits one that owns a
/// resource, or that other objects point into.
struct NonCopyable {
  NonCopyable() = default;
  NonCopyable(const NonCopyable&) = delete;
  NonCopyable& operator=(const NonCopyable&) = delete;
  NonCopyable(NonCopyable&&) = delete;
  NonCopyable& operator=(NonCopyable&&) = delete;
  ~NonCopyable() = default;
};

/// The base of an abstract class, whose objects are used and deleted through pointers.
struct Interface : NonCopyable {
  virtual ~Interface() = default;
};

}  // namespace life
