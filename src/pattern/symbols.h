// The symbols of a board that is written as text.
#pragma once

#include <string>

namespace life {

/// The characters with which a board's cells are written, in UTF-8.
struct Symbols {
  std::string alive = "#";
  std::string dead = ".";
  bool operator==(const Symbols&) const = default;
};

}  // namespace life
