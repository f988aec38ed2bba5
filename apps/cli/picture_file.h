#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "command.h"
#include "picture/image.h"

namespace life::cli {

/// Where a picture goes: a file, or standard output ("-").
class PictureFile {
 public:
  /// Throws now, rather than after the work, if it cannot be written.
  explicit PictureFile(const std::string& argument, std::optional<ImageFormat> format = {});

  [[nodiscard]] ImageFormat format() const { return format_; }
  /// An existing file is replaced only if `write` returns. An interrupt ends the program at once
  /// until there are bytes, and then throws Cancelled.
  void save(const std::function<void(const ByteSink&)>& write) const;
  void save(const Drawing& drawing) const;

 private:
  std::filesystem::path path_;  // empty for standard output
  ImageFormat format_;
};

/// For --plot, if it was given. It may not be the command's other output.
std::optional<PictureFile> plot_file(const Flag& plot, const Flag& output);

}  // namespace life::cli
