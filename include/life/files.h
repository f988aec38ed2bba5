// Worlds to and from text and files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/error.h"
#include "life/watch.h"
#include "life/world.h"

namespace life {

enum class Format : std::uint8_t {
  rle,        ///< with Golly's extensions for position, generation and grid
  macrocell,  ///< a quadtree, for patterns of any size
  cells,      ///< plaintext: rows of '.' and 'O'
  life105,    ///< blocks of '.' and '*', each with its position
  life106,    ///< an `x y` line for each live cell
  pairs,      ///< a `row column` pair for each live cell
  bits,       ///< every cell of a finite grid, in binary, with checksums
  mcell,      ///< from here on, they are only read
  picture,    ///< a board of any two common symbols, or a matrix of 0s and 1s
  apgcode,    ///< such as "xq4_153"
};

[[nodiscard]] std::string_view name(Format format);
/// Throws InputError, listing the names, for an unknown one.
[[nodiscard]] Format parse_format(std::string_view name);
/// The format that a file's extension asks for, before any ".gz".
[[nodiscard]] std::optional<Format> format_for(const std::filesystem::path& path);

/// Changes to the grid that a file gives, made in this order. A new size keeps the edges.
struct GridChange {
  std::optional<Grid> grid{};
  std::optional<Size> size{};
  std::optional<Edges> edges{};

  /// Throws InputError if that leaves edges with no size.
  [[nodiscard]] Grid applied_to(const Grid& original) const;
};

struct ReadOptions {
  std::optional<Format> format{};  ///< unset: detected from the content
  std::optional<Rule> rule{};      ///< unset: the file's, else B3/S23
  GridChange grid{};
  int base = 0;                           ///< the number of the first row and column in pairs
  std::optional<std::uint64_t> memory{};  ///< bytes; unset: half of what is available
  Watch watch{};
  /// Keeps all states of a History or Super rule, though it cannot then be run.
  bool keeps_marks = false;
};

struct Loaded {
  World world;
  Format format = Format::rle;
  /// What the user should know about how the text was read.
  std::vector<std::string> notes;
  /// Whether the file has more than the world: the marks of a History rule, or a timeline's frames.
  /// Saving the world over that file would lose them.
  bool has_dropped_marks = false;
};

/// A cell lies outside the grid.
class MisfitError : public ParseError {
 public:
  MisfitError(const Location& at, const std::string& problem, std::optional<Size> fitting)
      : ParseError(at, problem), fitting_(fitting) {}
  /// A size of grid that would hold every cell, if there is one.
  [[nodiscard]] std::optional<Size> fitting() const { return fitting_; }

 private:
  std::optional<Size> fitting_;
};

/// A pattern that records its position keeps it, and pairs count from the grid's top-left cell.
/// Anything else starts at (0,0) on the plane, and is centred on a finite grid.
/// The text may be gzipped. Bad text throws ParseError, which calls it `name`.
[[nodiscard]] Loaded parse_world(std::string_view text, const std::string& name,
                                 const ReadOptions& options = {});
[[nodiscard]] Loaded load_world(const std::filesystem::path& path, const ReadOptions& options = {});

struct WriteOptions {
  std::optional<Format> format{};  ///< unset: that of a file's extension, else RLE
  int base = 0;                    ///< the number of the first row and column in pairs
  /// Bytes; unset: half of what is available. With too little, a macrocell file repeats some nodes.
  std::optional<std::uint64_t> memory{};
  Watch watch{};
};

/// Hands the text to `sink` piece by piece. Returns notes on what the format left out.
/// Throws Cancelled if it is stopped. Throws InputError, before any text, if the format is only
/// read, or the pattern has too many cells or states for it; macrocell holds any.
std::vector<std::string> write_world(const World& world,
                                     const std::function<void(std::string_view)>& sink,
                                     const WriteOptions& options = {});
/// Likewise to a file, gzipped if its name ends in ".gz". An existing one is replaced only by a
/// whole new one. Throws InputError if another job is writing the file.
std::vector<std::string> save_world(const World& world, const std::filesystem::path& path,
                                    const WriteOptions& options = {});

}  // namespace life
