// A world on its way to a file. Its cells come in pieces, so they need never be in one place.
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

struct WorldToWrite {
  using TakePiece = std::function<void(const Pattern&)>;

  /// In one piece.
  static WorldToWrite of(World whole);

  void for_each_run(const std::function<void(const Run&)>& visit) const {
    for_each_piece([&](const Pattern& piece) { piece.for_each_run(visit); });
  }
  /// Throws MemoryLimitError if there are several pieces, and together they are too large.
  [[nodiscard]] Pattern gathered(std::uint64_t memory_limit) const;
  /// The bounds, for a format that has 64-bit coordinates.
  [[nodiscard]] Box box() const { return bounds.to_box().value_or(everywhere); }

  World world;  ///< with no pattern
  Bounds bounds;
  Count population;
  State highest_state = 0;
  /// From the top. Each has whole rows, and starts a multiple of 64 of them below the first.
  std::function<void(const TakePiece&)> for_each_piece;
  /// If set, it writes all the rows of a file of bits (bits.h), whose heading is there already.
  std::function<void(const std::filesystem::path&)> fill_bits_file{};
};

/// Whether there are few enough cells and states to be written so. Macrocell holds any.
bool can_hold(Format format, const WorldToWrite& cells);
bool can_hold(Format format, const Pattern& pattern);

std::vector<std::string> write_world(const WorldToWrite& cells,
                                     const std::function<void(std::string_view)>& sink,
                                     const WriteOptions& options);
std::vector<std::string> save_world(const WorldToWrite& cells, OutputClaim& claim,
                                    const WriteOptions& options);

}  // namespace life
