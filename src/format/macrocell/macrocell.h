// Macrocell (.mc) is a quadtree in which each distinct node is written once. After "[M2]" and any
// "#" lines, each line is a node. Nodes are numbered from 1, and the last is the root:
//
//   .*$..*$***$    a bitmap: 8 x 8 cells of two states, with "$" after each row
//   1 0 2 0 1      2 x 2 cells, by their states
//   4 0 0 0 1      a node of side 2^4, by the numbers of its quarters; 0 is an empty one
//
// A file's root is centred one row lower than a Pattern's: its south-east quarter starts at (0,1).
// So each node of one tree is cut from two nodes of the other, one above the other. The reader and
// the writer both memoise the result for each such pair, and so never expand the tree.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/bits.h"
#include "format/codec.h"

namespace life::macrocell {

/// The start of a file's first line.
inline constexpr std::string_view signature = "[M2]";
/// The highest level that a file may have; a node of level n is 2^n cells wide. Trees are walked by
/// recursion, which needs a limit. A run of 2^4096 generations stays well within it.
inline constexpr int highest_level = 10'000;
/// The level of the 2 x 2 nodes that list states.
inline constexpr int states_level = 1;
/// The level of the 8 x 8 nodes that are written as bitmaps.
inline constexpr int bitmap_level = 3;
inline constexpr int bitmap_side = 1 << bitmap_level;

/// A node's number in a file. Nodes count from 1, and 0 stands for an empty one.
using Number = std::uint32_t;

/// A node of the quadtree as one line of a file gives it.
struct FileNode {
  int level = 0;
  /// The quarters in reading order: their numbers, or at `states_level` their states.
  std::array<Number, 4> parts{};
  Word bitmap = 0;  ///< The cells of a bitmap, a byte for each row. It then has no `parts`.

  bool operator==(const FileNode&) const = default;
  [[nodiscard]] Word hash() const {
    const auto [nw, ne, sw, se] = parts;
    return mix_in(scramble(bitmap + (Word{nw} << 32) + ne), (Word{sw} << 32) + se);
  }
};

/// A file's nodes, indexed by their numbers, so the first is the empty node.
using FileNodes = std::vector<FileNode>;

/// Returns the pattern whose root is the last node. `sink` gives the memory limit, and receives
/// reports of progress at `where`.
Pattern to_pattern(FileNodes file_nodes, CellSink& sink, std::string_view where);

/// The `Codec::write` of macrocell.
void write(const WorldToWrite& cells, const WriteOptions& options, TextSink& out);

}  // namespace life::macrocell
