// Reading and writing worlds, as text or as files, in any of the pattern formats.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "life/error.h"
#include "life/notation.h"
#include "life/watch.h"
#include "life/world.h"

namespace life {

/// A pattern file format.
enum class Format : std::uint8_t {
  rle,        ///< RLE (.rle), with Golly's extensions for the position, generation and grid.
  macrocell,  ///< Macrocell (.mc), a quadtree that holds patterns of any size.
  cells,      ///< Plaintext (.cells): rows of '.' and 'O'.
  life105,    ///< Life 1.05 (.lif): blocks of '.' and '*', each with its position.
  life106,    ///< Life 1.06: an `x y` line for each live cell.
  pairs,      ///< A `row column` pair for each live cell (.pairs).
  bits,       ///< Every cell of a finite grid, in binary, with checksums (.bits).
  mcell,      ///< MCell (.mcl). Read-only.
  picture,    ///< A typed board of any two common symbols, or a matrix of 0s and 1s. Read-only.
  apgcode,    ///< Catagolue's code for an object, such as "xq4_153". Read-only.
  image,      ///< A PNG, GIF, PBM, PGM or PPM image, with a pixel for each cell. Read-only.
};

/// Returns the name that users know a format by, such as "rle" or "mc".
[[nodiscard]] std::string_view name(Format format);
/// Returns the format with this name or alias, ignoring case and punctuation. Throws InputError,
/// which lists the names, for an unknown one.
[[nodiscard]] Format parse_format(std::string_view name);
/// Returns the writable format that a file's extension selects, ignoring any final ".gz".
[[nodiscard]] std::optional<Format> format_for(const std::filesystem::path& path);

/// Changes to the grid that a file gives. They are made in the order of the members.
struct GridChange {
  std::optional<Grid> grid{};    ///< A grid that replaces the file's.
  std::optional<Size> size{};    ///< A new size. The grid keeps its kind of edges.
  std::optional<Edges> edges{};  ///< A new kind of edges. The grid keeps its size.

  /// Returns `original` with the changes made. Throws InputError if that leaves edges with no size.
  [[nodiscard]] Grid applied_to(const Grid& original) const;
};

/// Options for `parse_world` and `load_world`.
struct ReadOptions {
  std::optional<Format> format{};  ///< The text's format. By default it is detected from the text.
  std::optional<Rule> rule{};      ///< A rule that replaces the file's. With neither, it is B3/S23.
  GridChange grid{};               ///< Changes to the file's grid.
  int base = 0;                    ///< The number of the first row and column in the pairs format.
  /// The memory limit in bytes. By default it is half of the available memory.
  std::optional<std::uint64_t> memory{};
  Watch watch{};  ///< Receives progress, and can stop the reading.
  /// Whether a History or Super pattern keeps all its states. If not, it is read as its live cells,
  /// under its two-state rule.
  bool keeps_marks = true;
  /// Where to look for a rule's .rule file, after the pattern's own text or zip archive. The search
  /// then goes on as in `parse_rule`. If `rule` is foreign, its name is looked for in the same way.
  RulePath rule_path{};
  /// The path or the name of the pattern within a zip archive. It is needed if there are several.
  std::string member{};
};

/// A setting in ReadOptions that would read a doubtful text in another way. The library does not
/// know what a program calls that setting, so the program words the advice: see `notes_with_hints`.
struct ReadHint {
  /// The value to give `ReadOptions::format`. If it is unset, the setting is `ReadOptions::rule`.
  std::optional<Format> format;
  std::string effect;    ///< The words that follow the setting's name, such as "reads x, then y".
  std::size_t note = 0;  ///< The index in `Loaded::notes` of the note that the hint belongs to.
};

/// Returns a program's name for the setting in a hint, such as "format='pairs'".
using SettingName = std::function<std::string(const ReadHint&)>;

/// A world that has been read, and what was learnt in reading it.
struct Loaded {
  World world;
  Format format = Format::rle;  ///< The format that the text was read in.
  /// What the user should know about how the text was read.
  std::vector<std::string> notes;
  /// Whether the file has more than the world: marks that were left out, or a timeline's frames.
  /// Saving the world over that file would lose them.
  bool has_dropped_marks = false;
  std::vector<ReadHint> hints{};  ///< Other ways to read the text, each of which belongs to a note.

  /// Returns the notes, each followed by its hints: "each pair was read as a row, then a column;
  /// format='life106' reads x, then y". A hint is left out if `setting_name` returns "" for it.
  [[nodiscard]] std::vector<std::string> notes_with_hints(const SettingName& setting_name) const;
};

/// The error for a cell that lies outside the grid.
class MisfitError : public ParseError {
 public:
  MisfitError(const Location& at, const std::string& problem, std::optional<Size> fitting)
      : ParseError(at, problem), fitting_(fitting) {}
  /// Returns a size of grid that would hold every cell, if there is one.
  [[nodiscard]] std::optional<Size> fitting() const { return fitting_; }

 private:
  std::optional<Size> fitting_;
};

/// The error for a text that has two meanings, and would be accepted if its format were named.
class AmbiguousTextError : public ParseError {
 public:
  AmbiguousTextError(const Location& at, const std::string& problem, ReadHint hint)
      : ParseError(at, problem), hint_(std::move(hint)) {}
  /// Returns `what()`, followed by the advice to name the format: "...; write numbers without
  /// commas, or give format='pairs' if every comma separates two numbers".
  [[nodiscard]] std::string message_with_hint(const SettingName& setting_name) const {
    return what() + (", or give " + setting_name(hint_) + ' ' + hint_.effect);
  }

 private:
  ReadHint hint_;
};

/// The error for a zip archive that holds several patterns, if none was chosen.
class SeveralPatternsError : public InputError {
 public:
  SeveralPatternsError(const std::string& message, std::vector<std::string> members)
      : InputError(message), members_(std::move(members)) {}
  /// Returns the patterns' paths within the archive, any of which can be `ReadOptions::member`.
  [[nodiscard]] const std::vector<std::string>& members() const { return members_; }

 private:
  std::vector<std::string> members_;
};

/// Reads a world from a text, which may be gzipped or a zip archive. Bad text throws ParseError, in
/// which `name` stands for the file's name.
///
/// A pattern that records its position keeps it, and pairs count from the grid's top-left cell.
/// Any other pattern starts at (0,0) on the plane, and is centred on any other grid.
[[nodiscard]] Loaded parse_world(std::string_view text, const std::string& name,
                                 const ReadOptions& options = {});
/// Reads a world from a file, as `parse_world` does from a text. A .rule file is also looked for in
/// the file's own folder. A path that goes on after a zip archive, as in "a.zip/b.rle", names a
/// member.
[[nodiscard]] Loaded load_world(const std::filesystem::path& path, const ReadOptions& options = {});

/// Options for `write_world` and `save_world`.
struct WriteOptions {
  /// The format to write. By default it is the one that the file's extension selects, or else RLE.
  std::optional<Format> format{};
  int base = 0;  ///< The number of the first row and column in the pairs format.
  /// The memory limit in bytes. By default it is half of the available memory. With too little, a
  /// macrocell file repeats some nodes.
  std::optional<std::uint64_t> memory{};
  Watch watch{};  ///< Receives progress, and can stop the writing.
};

/// Writes a world as text, which it hands to `sink` piece by piece. Returns notes on what the
/// format left out. Throws Cancelled if it is stopped. Throws InputError, before any text, if the
/// format is read-only, or the pattern has too many cells or states for it; macrocell holds any.
std::vector<std::string> write_world(const World& world,
                                     const std::function<void(std::string_view)>& sink,
                                     const WriteOptions& options = {});
/// Writes a world to a file, as `write_world` does to a sink, and gzips it if its name ends in
/// ".gz". An existing file is replaced only by a complete new one. Throws InputError if another job
/// is writing the file.
std::vector<std::string> save_world(const World& world, const std::filesystem::path& path,
                                    const WriteOptions& options = {});

}  // namespace life
