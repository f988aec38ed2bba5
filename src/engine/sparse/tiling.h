// Describes how the sparse engine cuts up space, and how a tile's cells are held.
//
// A step takes a 32 x 32 *window* through 4 generations, which leaves the 24 x 24 *tile* at its
// centre. Tiles shift by 4 cells down and right in one step, and back in the next: the two
// *phases*. A window thus covers parts of only four tiles of the other phase, rather than nine.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/bits.h"
#include "life/geometry.h"

namespace life::sparse {

/// The number of generations in a step.
inline constexpr int step_generations = 4;
inline constexpr std::int64_t window_side = 32;
/// The number of cells by which a window reaches beyond its tile, on each side.
inline constexpr std::int64_t margin = step_generations;
inline constexpr std::int64_t tile_side = window_side - (2 * margin);
/// The number of tiles along each side of a block.
inline constexpr std::int64_t tiles_across = 4;
inline constexpr std::int64_t block_side = tiles_across * tile_side;

/// Which of the two tilings is meant: 0 or 1. Tiles of phase 1 lie down and right of those of phase
/// 0, and read and wake the tiles further in that direction. Tiles of phase 0 read and wake those
/// up and left.
using Phase = std::size_t;

/// The cells of a window, or of a tile within its window. Bit 0 of a row is the window's first
/// column. Row y is always at place y mod 32, so tiles are stacked into a window with masks alone.
struct alignas(64) Square {
  std::array<Word, 16> words{};

  [[nodiscard]] bool empty() const {
    Word any = 0;
    for (const Word word : words) any |= word;
    return any == 0;
  }
  bool operator==(const Square&) const = default;
};

/// Reads and writes the rows of a Square. Which word holds a row depends on the length of vectors.
class RowOrder {
 public:
  explicit constexpr RowOrder(auto word_of_row) {
    for (std::size_t row = 0; row < words_.size(); ++row) {
      words_[row] = static_cast<std::uint8_t>(word_of_row(row));
    }
  }

  /// Returns the cells of the row at this y coordinate.
  [[nodiscard]] Word get(const Square& square, std::int64_t y) const {
    return (square.words[word(y)] >> shift(y)) & low_bits(window_side);
  }
  /// Brings these cells of a row to life.
  void add(Square& square, std::int64_t y, Word cells) const {
    square.words[word(y)] |= cells << shift(y);
  }
  /// Inverts these cells of a row.
  void flip(Square& square, std::int64_t y, Word cells) const {
    square.words[word(y)] ^= cells << shift(y);
  }
  /// Returns the square of a window in which just the cells of `part` are set.
  [[nodiscard]] Square mask(Box window, Box part) const {
    Square cells;
    const Box both = intersection(window, part);
    if (both.empty()) return cells;
    for (std::int64_t y = both.y; y < both.bottom(); ++y) {
      add(cells, y, low_bits(both.width) << (both.x - window.x));
    }
    return cells;
  }

 private:
  [[nodiscard]] std::size_t word(std::int64_t y) const { return words_[static_cast<Word>(y) % 16]; }
  static int shift(std::int64_t y) { return (y & 16) != 0 ? window_side : 0; }

  std::array<std::uint8_t, 16> words_{};
};

/// A set of the tiles of one block. Bit 8r + c stands for the tile in row r and column c.
using TileSet = std::uint32_t;
inline constexpr TileSet all_tiles = 0x0f0f'0f0f;

/// A tile's place in its block.
struct TileId {
  unsigned column = 0;
  unsigned row = 0;

  /// Returns the first tile of a set, which must not be empty.
  static constexpr TileId first_of(TileSet tiles) {
    const auto bit = static_cast<unsigned>(std::countr_zero(tiles));
    return {bit % 8, bit / 8};
  }
  /// Returns the tile's bit in a TileSet.
  [[nodiscard]] constexpr unsigned bit() const { return (8 * row) + column; }
  /// Returns the set that holds only this tile.
  [[nodiscard]] constexpr TileSet as_set() const { return TileSet{1} << bit(); }
};

/// Visits the TileId of each tile in a set.
constexpr void for_each_tile(TileSet tiles, const auto& visit) {
  for (; tiles != 0; tiles &= tiles - 1) visit(TileId::first_of(tiles));
}

/// Returns the box of a tile's window.
constexpr Box window_around(Box tile) { return widened(tile, margin); }

/// Returns the box of a tile, given the corner of its block.
constexpr Box tile_box(Cell corner, Phase phase, TileId tile) {
  const std::int64_t shift = phase == 0 ? 0 : margin;
  return {corner.x + (tile.column * tile_side) + shift, corner.y + (tile.row * tile_side) + shift,
          tile_side, tile_side};
}

/// Visits each tile that overlaps a box, with the corner of its block.
constexpr void for_each_tile_in(Box box, Phase phase, const auto& visit) {
  const std::int64_t shift = phase == 0 ? 0 : margin;
  const auto first = [&](std::int64_t at) { return at - shift - floor_mod(at - shift, tile_side); };
  for (std::int64_t y = first(box.y); y + shift < box.bottom(); y += tile_side) {
    for (std::int64_t x = first(box.x); x + shift < box.right(); x += tile_side) {
      const Offset within{floor_mod(x, block_side), floor_mod(y, block_side)};
      visit(Cell{x - within.dx, y - within.dy},
            TileId{static_cast<unsigned>(within.dx / tile_side),
                   static_cast<unsigned>(within.dy / tile_side)});
    }
  }
}

/// The number of blocks that a block reads and wakes in one phase. In the number of a side, bit 0
/// means across and bit 1 means up or down, so side 0 is the block itself.
inline constexpr std::size_t sides = 4;

/// The unit of memory, which holds 4 x 4 tiles in both phases. With more than two states, a Block
/// for each further bit of the state follows it in memory, and only the tiles of those are used.
struct Block {
  /// Returns the block that holds this bit of the states.
  [[nodiscard]] Block& plane(std::size_t bit) { return this[bit]; }
  [[nodiscard]] const Block& plane(std::size_t bit) const { return this[bit]; }
  /// Returns a tile's cells in one phase.
  [[nodiscard]] Square& cells(Phase phase, TileId tile) {
    return tiles[phase][tile.row][tile.column];
  }
  [[nodiscard]] const Square& cells(Phase phase, TileId tile) const {
    return tiles[phase][tile.row][tile.column];
  }

  std::array<std::array<std::array<Square, tiles_across>, tiles_across>, 2> tiles{};
  /// The block on each side, in each phase. A missing one is a shared, empty block, and never null.
  std::array<std::array<Block*, sides>, 2> neighbours{};
  Cell corner;
  TileSet rim = 0;  ///< The tiles whose window, in either phase, reaches over an edge of the grid.
  TileSet touched = 0;  ///< The tiles that have been awake since they were last seen to be vacant.
  std::array<TileSet, 2> awake{};  ///< The tiles that the next step to each phase must compute.
  /// Blocks are numbered from 0, and a freed block's number is used again.
  std::size_t number = 0;
};

}  // namespace life::sparse
