// Macrocell (.mc) is a quadtree with each distinct square written once. After "[M2]" and any "#"
// lines, each line is a square, numbered from 1, and the last is the root:
//
//   .*$..*$***$    a bitmap: 8 x 8 cells of two states, with "$" after each row
//   1 0 2 0 1      2 x 2 cells, by their states
//   4 0 0 0 1      a square of side 2^4, by the numbers of its quarters; 0 is an empty one
//
// The root is centred one row lower than a Pattern's: its south-east quarter starts at (0,1). So
// each square on one side is cut from two on the other, one above the other. Both directions
// remember what they made of such a pair, and so never expand the tree.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/bits.h"
#include "format/codec.h"

namespace life::macrocell {

inline constexpr std::string_view signature = "[M2]";
/// Trees are walked by recursion, which needs a limit. 2^4096 generations stay well within it.
inline constexpr int highest_level = 10'000;
inline constexpr int states_level = 1;
inline constexpr int bitmap_level = 3;
inline constexpr int bitmap_side = 1 << bitmap_level;

using Number = std::uint32_t;

/// One line of a file.
struct FileNode {
  int level = 0;
  std::array<Number, 4> parts{};  ///< in reading order: numbers, or at `states_level` states
  Word bitmap = 0;                ///< instead of parts: a byte for each row

  bool operator==(const FileNode&) const = default;
  [[nodiscard]] Word hash() const {
    const auto [nw, ne, sw, se] = parts;
    return mix_in(scramble(bitmap + (Word{nw} << 32) + ne), (Word{sw} << 32) + se);
  }
};

/// Squares by their numbers, so the first is the empty one.
using FileNodes = std::vector<FileNode>;

/// The pattern of the last square. The canvas gives the memory limit, and is told that the work
/// goes on at `where`.
Pattern to_pattern(FileNodes file_nodes, CellSink& sink, std::string_view where);

bool recognises(const TextToDetect& input, Evidence evidence);
ParsedFile read(const Source& source, CellSink& sink);
void write(const WorldToWrite& cells, const WriteOptions& options, TextSink& out);

}  // namespace life::macrocell
