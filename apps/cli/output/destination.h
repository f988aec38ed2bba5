// Saving a command's cells to the file that the user named, or to standard output.
//
// A command claims each of its output files before it starts work (see io/output_claim.h), so that
// no other job writes the file meanwhile.
#pragma once

#include <filesystem>
#include <memory>
#include <stop_token>
#include <string>

#include "common/command.h"
#include "format/formats.h"
#include "format/world_to_write.h"
#include "io/output_claim.h"

namespace life::cli {

/// Returns the path that an output argument names. The path is empty for standard output.
std::filesystem::path output_path(const std::string& argument);

/// Claims a command's output for as long as the result lives. Throws now, rather than after the
/// work, if the file is in use or cannot be written. Returns null for standard output.
std::shared_ptr<OutputClaim> claim_output(const std::filesystem::path& path,
                                          OutputClaim::Use use = OutputClaim::Use::replace);

/// Throws InputError if two of these flags name one file.
void refuse_same_file(std::initializer_list<const Flag*> outputs);

/// A claimed file, or standard output ("-"), together with the format in which cells are saved to
/// it.
class Destination {
 public:
  /// Returns the --output-format flag.
  static Flag format_flag() {
    return {"--output-format", "F",
            listed_format_names(FormatUse::write) + " (default: by extension)"};
  }

  /// Claims the file that `argument` names. `shared` gives the base and the memory limit, which
  /// hold for writing as they do for reading.
  Destination(const std::string& argument, const Flag& format_flag, const ReadOptions& shared);

  [[nodiscard]] bool is_standard_output() const { return !claim_; }
  /// Whether the destination is standard output, a device or a pipe.
  [[nodiscard]] bool is_stream() const { return !claim_ || claim_->is_stream(); }
  [[nodiscard]] Format format() const { return options_.format.value_or(Format::rle); }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Throws InputError if the format cannot hold the states of this rule, or this grid.
  void require_room_for(const Rule& rule, const Grid& grid) const;
  /// Throws InputError if this is the file that the PATTERN argument names. It is for a caller that
  /// dropped the file's marks in reading it, so that a save would lose them.
  void refuse_to_replace(const std::string& pattern) const;

  /// Saves the cells, and prints a note on anything that the format leaves out. Throws Cancelled if
  /// `abandon` is stopped.
  void save(WorldToWrite cells, const std::stop_token& abandon) const;
  /// Saves the cells as `save` does. If that fails, it saves them under another name, and then
  /// throws the failure.
  void save_or_rescue(const WorldToWrite& cells, const std::stop_token& abandon) const;

 private:
  std::filesystem::path path_;
  WriteOptions options_;
  std::shared_ptr<OutputClaim> claim_;
};

/// Whether the file that a PATTERN argument names, or that standard input comes from, is `file`.
bool is_read_from(const std::string& pattern, const std::filesystem::path& file);

/// Returns RLE if that can hold the cells. Otherwise it returns bits on a cluster, and macrocell
/// elsewhere.
Format format_that_holds(const WorldToWrite& cells);
/// Returns the path with a format's extension added: "a.rle.gz" and macrocell give "a.rle.mc.gz".
std::filesystem::path with_added_extension(const std::filesystem::path& path, Format format);

/// Saves the cells in the format of `wanted`'s extension, to a file that `save_as_new_file`
/// chooses, and returns its path.
std::filesystem::path save_cells_as_new_file(const std::filesystem::path& wanted,
                                             const WorldToWrite& cells, WriteOptions options,
                                             const std::stop_token& abandon);

}  // namespace life::cli
