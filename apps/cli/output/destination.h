#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "common/command.h"
#include "format/formats.h"
#include "format/world_to_write.h"
#include "io/output_claim.h"

namespace life::cli {

/// The path that an output argument names. It is empty for standard output.
std::filesystem::path output_path(const std::string& argument);

/// Claims a command's output for as long as the result lives. Throws now, rather than after the
/// work, if it is in use or cannot be written. Standard output has no claim.
std::shared_ptr<OutputClaim> claim_output(const std::filesystem::path& path,
                                          OutputClaim::Use use = OutputClaim::Use::replace);

/// Throws InputError if two of these flags name one file.
void refuse_same_file(std::initializer_list<const Flag*> outputs);

/// Where and how a world is saved: a file, or standard output ("-").
class Destination {
 public:
  static Flag format_flag() {
    return {"--output-format", "F",
            listed_format_names(FormatUse::write) + " (default: by extension)"};
  }

  /// Claims the file. `shared` gives the base and the memory, which hold for writing as for
  /// reading.
  Destination(const std::string& argument, const Flag& format_flag, const ReadOptions& shared);

  [[nodiscard]] bool is_standard_output() const { return !claim_; }
  /// Whether it is standard output, a device or a pipe.
  [[nodiscard]] bool is_stream() const { return !claim_ || claim_->is_stream(); }
  [[nodiscard]] Format format() const { return options_.format.value_or(Format::rle); }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Throws if the format cannot hold the states of this rule, or this grid.
  void require_room_for(const Rule& rule, const Grid& grid) const;
  /// Throws if this is the file that `pattern` names, for a caller that read only part of it.
  void refuse_to_replace(const std::string& pattern) const;

  /// Prints a note on anything that the format leaves out.
  void save(WorldToWrite cells, const std::stop_token& abandon) const;
  /// Likewise, but cells that cannot be saved here are saved under another name before it throws.
  void save_or_rescue(const WorldToWrite& cells, const std::stop_token& abandon) const;

 private:
  std::filesystem::path path_;
  WriteOptions options_;
  std::shared_ptr<OutputClaim> claim_;
};

/// Whether the file that a PATTERN argument names, or that standard input comes from, is `file`.
bool is_read_from(const std::string& pattern, const std::filesystem::path& file);

/// RLE, or if the cells are too many for that, macrocell; on a cluster, bits.
Format format_that_holds(const WorldToWrite& cells);
/// Adds a format's extension: "a.rle.gz" and macrocell give "a.rle.mc.gz".
std::filesystem::path with_added_extension(const std::filesystem::path& path, Format format);

/// Saves the cells in the format of the name, as `save_as_new_file` does, and returns the path.
std::filesystem::path save_cells_as_new_file(const std::filesystem::path& wanted,
                                             const WorldToWrite& cells, WriteOptions options,
                                             const std::stop_token& abandon);

}  // namespace life::cli
