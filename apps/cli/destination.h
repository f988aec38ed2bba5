#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>

#include "command.h"
#include "format/outgoing.h"

namespace life::cli {

/// Empty for standard output.
std::filesystem::path output_path(const std::string& argument);
/// Neither need exist, but a link is followed only if its target does.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Where and how a world is saved: a file, or standard output ("-").
class Destination {
 public:
  static Flag format_flag() {
    return {"--output-format", "F",
            "rle, mc, cells, life105, life106, pairs or bits (default: by extension)"};
  }

  /// Throws now, rather than after the work, if it cannot be written. `shared` gives the base and
  /// the memory, which hold for writing as for reading.
  Destination(const std::string& argument, const Flag& format_flag, const ReadOptions& shared);

  [[nodiscard]] bool is_standard_output() const { return path_.empty(); }
  /// That, a device or a pipe.
  [[nodiscard]] bool is_stream() const;
  [[nodiscard]] Format format() const { return format_; }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Whether a run can be resumed from it: it holds the position, rule, grid and generation.
  [[nodiscard]] bool keeps_everything() const { return life::keeps_everything(format_); }
  /// NAME.partial.EXT[.gz], for a result that was not reached. A device or a pipe has none.
  [[nodiscard]] std::optional<Destination> partial() const;

  /// Where a result can go that this format turns out to be unable to hold: NAME.EXT.rle[.gz] or,
  /// if it is too large for that too, NAME.EXT.mc[.gz], or on a cluster .bits. For a device or a
  /// pipe, NAME.EXT is a new name in the current folder. None if another format would not help.
  [[nodiscard]] std::optional<Destination> fallback(const Outgoing& result) const;

  /// Throws if the format cannot hold the states of this rule, or this grid.
  void require_room_for(const Rule& rule, const Grid& grid) const;
  /// Prints a note on anything that the format leaves out.
  void save(Outgoing cells, const std::stop_token& abandon) const;

 private:
  std::filesystem::path path_;
  Format format_;
  int base_;
  std::optional<std::uint64_t> memory_;
};

}  // namespace life::cli
