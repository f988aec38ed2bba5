// The files of the patterns/ folder, which the build compiles into the library so that a program
// finds them wherever it is run or installed.
#pragma once

#include <span>
#include <string_view>

namespace life {

/// One file of the patterns/ folder.
struct EmbeddedFile {
  std::string_view path;  ///< The file's path, relative to patterns/.
  std::string_view text;
};

/// Returns all the embedded files, in order of path.
std::span<const EmbeddedFile> embedded_files();

}  // namespace life
