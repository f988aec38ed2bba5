#pragma once

#include <span>
#include <string_view>

namespace life {

struct EmbeddedFile {
  std::string_view path;  ///< within patterns/
  std::string_view text;
};

/// The files of patterns/, in order of path. The build compiles them in, so that the program
/// finds them wherever it is run or installed.
std::span<const EmbeddedFile> embedded_files();

}  // namespace life
