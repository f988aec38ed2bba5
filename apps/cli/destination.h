#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>

#include "command.h"
#include "life/files.h"

namespace life::cli {

/// Where and how a world is saved: a file, or standard output ("-").
class Destination {
 public:
  static Flag format_flag() {
    return {"--output-format", "F", "rle, cells or pairs (default: by extension)"};
  }

  /// Throws now, rather than after the work, if it cannot be written.
  Destination(const std::string& argument, const Flag& format_flag, int base);

  [[nodiscard]] bool is_standard_output() const { return path_.empty(); }
  [[nodiscard]] Format format() const { return format_; }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// NAME.partial.EXT, for a result that was not reached. A device or a pipe has none.
  [[nodiscard]] std::optional<Destination> partial() const;

  /// NAME.EXT.rle, for a result that this format turns out to be unable to hold.
  [[nodiscard]] std::optional<Destination> fallback() const;

  /// Throws if the format cannot hold the states of this rule.
  void require_room_for(const Rule& rule) const;
  /// Prints a note on anything that the format leaves out.
  void save(const World& world, const std::stop_token& abandon) const;

 private:
  std::filesystem::path path_;
  Format format_;
  int base_;
};

}  // namespace life::cli
