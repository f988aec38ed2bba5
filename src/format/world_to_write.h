// Writing a world whose cells come in pieces, as they do from a cluster, where they may not fit in
// one process.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "format/formats.h"
#include "life/files.h"

namespace life {

class OutputClaim;

/// A world that is about to be written: a summary of its cells, and a way to visit them.
struct WorldToWrite {
  /// A function that receives one piece of the pattern.
  using TakePiece = std::function<void(const Pattern&)>;

  /// Wraps an ordinary world, whose pattern becomes the only piece. Any .rule file joins its
  /// comments.
  static WorldToWrite of(World whole);

  /// Visits every run of live cells, row by row from the top.
  void for_each_run(const std::function<void(const Run&)>& visit) const {
    for_each_piece([&](const Pattern& piece) { piece.for_each_run(visit); });
  }
  /// Returns all the pieces joined into one pattern. Throws MemoryLimitError if there are several,
  /// and together they are too large.
  [[nodiscard]] Pattern gathered(std::uint64_t memory_limit) const;
  /// Returns the bounds as a Box, for a format that has 64-bit coordinates.
  [[nodiscard]] Box box() const { return bounds.to_box().value_or(everywhere); }

  World world;    ///< The rule, grid, generation, name and comments. Its pattern is empty.
  Bounds bounds;  ///< The bounding box of all the pieces.
  Count population;
  State highest_state = 0;
  /// Passes each piece to a function, from the top down. A piece consists of whole rows, and starts
  /// a multiple of 64 rows below the first piece.
  std::function<void(const TakePiece&)> for_each_piece;
  /// Writes all the rows into a file of bits (see bits.h) that already has its heading. Only a
  /// cluster sets this, so that each process can write its own rows.
  std::function<void(const std::filesystem::path&)> fill_bits_file{};
};

/// Whether a format can be written, and allows this many cells and states. Macrocell holds any.
bool can_hold(Format format, const WorldToWrite& cells);
bool can_hold(Format format, const Pattern& pattern);

/// Does what the public `write_world` does, for cells that come in pieces.
std::vector<std::string> write_world(const WorldToWrite& cells,
                                     const std::function<void(std::string_view)>& sink,
                                     const WriteOptions& options);
/// Does what the public `save_world` does, for cells in pieces and a file that is already claimed.
std::vector<std::string> save_world(const WorldToWrite& cells, OutputClaim& claim,
                                    const WriteOptions& options);

}  // namespace life
