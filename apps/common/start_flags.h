// Choosing the start, which is the same in every command that takes a pattern.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "common/command.h"
#include "common/engine_flags.h"
#include "life/files.h"
#include "world/soup_world.h"

namespace life::cli {

inline Flag edges_flag() {
  return {"--edges", "dead|wrap|ring",
          "Dead cells outside (default), a torus, or a dead outer ring"};
}

/// The flags that say how a pattern is read.
struct ReadFlags {
  Flag rule{"--rule", "R",
            "B36/S23, HighLife, B3/S23:T100,80 ... (default: the file's, else B3/S23)"};
  Flag grid{"--grid", "WxH",
            "W columns and H rows, or 'infinite' (default: the file's, else infinite)"};
  Flag columns{"--columns", "W", "With --rows, instead of --grid"};
  Flag rows{"--rows", "H", "With --columns, instead of --grid"};
  Flag edges = edges_flag();
  Flag base{"--base", "0|1", "The number of the first row and column (default 0)"};
  Flag input_format{"--input-format", "F",
                    "rle, mc, cells, life105, life106, mcell, pairs, bits, picture or apgcode "
                    "(default: by content)"};
  Flag memory = memory_flag();

  FlagGroup group() {
    return {"Rule, grid and input",
            {&rule, &grid, &columns, &rows, &edges, &base, &input_format, &memory}};
  }
  [[nodiscard]] ReadOptions options() const;
};

struct PatternText {
  std::string text;
  std::string name;
  std::optional<Format> format{};  ///< known, unless it is a file or standard input
};

/// What a PATTERN argument stands for: standard input ("-"), a file, a built-in name, an apgcode,
/// a census soup, or RLE. Gzipped text comes back unpacked.
PatternText find_pattern(const std::string& argument, std::uint64_t memory_limit);

/// Throws InputError if the options name a format too.
void take_format(const PatternText& found, ReadOptions& options);

/// Finds and reads it, and prints any notes.
Loaded load_pattern(const std::string& argument, ReadOptions options);

/// A pattern, or the flags for a random one.
struct StartFlags {
  Flag pattern{"PATTERN", "PATTERN",
               "A file, - for standard input, a built-in name, an apgcode, soup:ROOT:N, or RLE "
               "such as 'bo$2bo$3o!'"};
  Flag random{"--random", "P", "Instead of a PATTERN, each cell alive with probability P"};
  Flag seed{"--seed", "S", "Repeats a random start (default: drawn, and reported)"};
  Flag soup_size{"--soup-size", "WxH", "The area that --random fills on the infinite plane"};
  ReadFlags read;

  FlagGroup group() { return {"Start", {&pattern, &random, &seed, &soup_size}}; }
};

struct Start {
  World world;
  std::optional<Format> format{};  ///< if it was read
  std::optional<Soup> soup{};      ///< if it is random
  bool has_dropped_marks = false;  ///< As in Loaded.
  /// The CRC-32 of the pattern's text, if that came from a pipe and so cannot be read again.
  std::optional<std::uint32_t> piped_checksum{};

  static Start of(Loaded loaded) {
    return {std::move(loaded.world), loaded.format, std::nullopt, loaded.has_dropped_marks};
  }
};

/// Whether the same flags would give the start a second time. Standard input and pipes would not.
bool can_be_read_again(const StartFlags& flags);

/// For a seed that was drawn, and that no report shows.
void note_seed(std::uint64_t seed);

/// Checks the flags, and settles all but the cells: those of a soup, or the file that has the rest.
Start plan_start(const StartFlags& flags);

/// Reads the PATTERN, and prints any notes.
Start read_start(const StartFlags& flags);

/// Sees the rule and grid before any time goes into a soup, and may throw.
using Approve = std::function<void(const Rule&, const Grid&)>;
Start make_start(const StartFlags& flags, const Approve& approve);
/// For a command that always runs its start, and has no use for --base except to read pairs.
Start make_runnable_start(const StartFlags& flags, const RunOptions& options);

}  // namespace life::cli
