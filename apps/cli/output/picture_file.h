// Saving a picture or a plot to the file that the user named.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/command.h"
#include "io/output_claim.h"
#include "picture/encode/image.h"

namespace life::cli {

/// A claimed file, or standard output ("-"), together with the image format to write to it.
class PictureFile {
 public:
  /// Claims the file, and so throws now, rather than after the work, if it cannot be written.
  explicit PictureFile(const std::string& argument, std::optional<ImageFormat> format = {});

  [[nodiscard]] ImageFormat format() const { return format_; }
  /// Saves the bytes that `write` hands to its sink. An existing file is replaced only if `write`
  /// returns. Before the first bytes, an interrupt ends the program at once; after them, it makes
  /// this throw Cancelled.
  void save(const std::function<void(const ByteSink&)>& write) const;
  /// Saves the plot of a job that has ended. An interrupt does not stop this, and if the file
  /// cannot be written, the plot is saved under another name.
  void save(const Drawing& drawing) const;

 private:
  ImageFormat format_;
  std::shared_ptr<OutputClaim> claim_;  // The claim is null for standard output.
};

/// Returns the claimed file for --plot, or nothing if that flag was not given.
std::optional<PictureFile> plot_file(const Flag& plot);

}  // namespace life::cli
