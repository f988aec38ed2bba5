// Printed boards, and a way to step them that can be told to make a student's mistakes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "life/grid.h"
#include "life/pattern.h"
#include "life/rule.h"

namespace life::check {

/// A small grid, ring included, with a byte for each cell. Here (0,0) is the top-left cell.
class Board {
 public:
  Board() = default;
  explicit Board(Size size)
      : size_(size), cells_(static_cast<std::size_t>(size.width * size.height)) {}
  /// Makes a board of the cells of a pattern that lie in `frame`.
  Board(const Pattern& pattern, Box frame);

  [[nodiscard]] Size size() const { return size_; }
  /// Whether a cell is alive. It must be on the board.
  [[nodiscard]] bool operator[](Cell cell) const { return cells_[index(cell)] != 0; }
  /// Whether a cell is on the board and alive.
  [[nodiscard]] bool alive(Cell cell) const {
    return Box{0, 0, size_.width, size_.height}.contains(cell) && (*this)[cell];
  }
  void set(Cell cell, bool alive) { cells_[index(cell)] = alive ? 1 : 0; }

  /// Returns a row's cells, with 1 for each live one.
  [[nodiscard]] std::span<const std::uint8_t> row(std::int64_t y) const {
    return {&cells_[index({0, y})], static_cast<std::size_t>(size_.width)};
  }
  [[nodiscard]] std::span<std::uint8_t> row(std::int64_t y) {
    return {&cells_[index({0, y})], static_cast<std::size_t>(size_.width)};
  }

  /// Makes every live cell dead, and every dead cell alive.
  void invert();

  /// Whether every cell is dead.
  [[nodiscard]] bool empty() const;
  /// Returns the live cells, in reading order.
  [[nodiscard]] std::vector<Cell> live_cells() const;
  bool operator==(const Board&) const = default;

 private:
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>((cell.y * size_.width) + cell.x);
  }

  Size size_;
  std::vector<std::uint8_t> cells_;
};

/// Returns the cells that are alive on only one of two boards, in reading order.
std::vector<Cell> differences(const Board& a, const Board& b);

/// Returns how many cells differ between two boards of one size.
std::size_t count_differences(const Board& a, const Board& b);

/// Whether a program writes the next generation into a second grid, or over the first.
enum class Update : std::uint8_t { all_at_once, in_place_by_rows, in_place_by_columns };

/// What a Life program does to a board, rightly or wrongly.
class Program {
 public:
  /// The grid is centred on the board, and cells outside it stay dead.
  Program(const Rule::Table& table, const Grid& grid, Update update = Update::all_at_once);

  /// Returns the board that the program prints after this one.
  [[nodiscard]] Board step(const Board& board) const;
  /// Whether the cell is one that can live.
  [[nodiscard]] bool computes(const Board& board, Cell cell) const;
  /// Returns the 3x3 square that the cell sees, as an index into a rule's table.
  [[nodiscard]] unsigned square_around(const Board& board, Cell cell) const;

 private:
  [[nodiscard]] Box inside(const Board& board) const;
  [[nodiscard]] Board step_in_place(Board board) const;

  std::array<bool, Rule::Table{}.size()> lives_{};
  Grid grid_;
  Update update_;
};

}  // namespace life::check
