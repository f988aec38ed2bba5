// Environment variables.
#pragma once

#include <cstdlib>
#include <string>

namespace life::platform {

/// Returns the value of an environment variable, or an empty string if it is not set.
inline std::string environment(const char* variable) {
  const char* const value =
      std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): none is ever set
  return value == nullptr ? "" : value;
}

}  // namespace life::platform
