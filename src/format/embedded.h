#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace life {

struct EmbeddedFile {
  std::string_view path;  ///< within patterns/
  std::string_view text;
};

/// The files of patterns/, in order of path. The build compiles them in, so that the program
/// finds them wherever it is run or installed.
std::span<const EmbeddedFile> embedded_files();

/// The built-in patterns that a misspelt name may have meant, the nearest first.
std::vector<std::string> similar_builtins(std::string_view name);

}  // namespace life
