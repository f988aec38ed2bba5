#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/command.h"
#include "io/output_claim.h"
#include "picture/encode/image.h"

namespace life::cli {

/// Where a picture goes: a file, or standard output ("-").
class PictureFile {
 public:
  /// Claims the file, and so throws now, rather than after the work, if it cannot be written.
  explicit PictureFile(const std::string& argument, std::optional<ImageFormat> format = {});

  [[nodiscard]] ImageFormat format() const { return format_; }
  /// An existing file is replaced only if `write` returns. An interrupt ends the program at once
  /// until there are bytes, and then throws Cancelled.
  void save(const std::function<void(const ByteSink&)>& write) const;
  /// Saves the plot of a job that has ended. An interrupt does not stop this, and if the file
  /// cannot be written, the plot is saved under another name.
  void save(const Drawing& drawing) const;

 private:
  ImageFormat format_;
  std::shared_ptr<OutputClaim> claim_;  // The claim is null for standard output.
};

/// The file for --plot, if that was given.
std::optional<PictureFile> plot_file(const Flag& plot);

}  // namespace life::cli
