#include "classroom/transcript/board.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <numeric>
#include <optional>

namespace life::check {

Board::Board(const Pattern& pattern, Box frame) : Board(frame.size()) {
  for (const Cell cell : pattern.clipped(frame).cells())
    set(Cell{} + (cell - frame.corner()), true);
}

void Board::invert() {
  for (std::uint8_t& cell : cells_) cell ^= 1;
}

bool Board::empty() const { return std::ranges::find(cells_, 1) == cells_.end(); }

std::vector<Cell> Board::live_cells() const {
  std::vector<Cell> live;
  for (std::int64_t y = 0; y < size_.height; ++y) {
    for (std::int64_t x = 0; x < size_.width; ++x) {
      if ((*this)[{x, y}]) live.push_back({x, y});
    }
  }
  return live;
}

std::vector<Cell> differences(const Board& a, const Board& b) {
  std::vector<Cell> differing;
  std::ranges::set_symmetric_difference(a.live_cells(), b.live_cells(),
                                        std::back_inserter(differing));
  return differing;
}

std::size_t count_differences(const Board& a, const Board& b) {
  std::size_t count = 0;
  for (std::int64_t y = 0; y < a.size().height; ++y) {
    const std::span<const std::uint8_t> row = a.row(y);
    count = std::inner_product(row.begin(), row.end(), b.row(y).begin(), count, std::plus{},
                               std::not_equal_to{});
  }
  return count;
}

Program::Program(const Rule::Table& table, const Grid& grid, Update update)
    : grid_(grid), update_(update) {
  for (std::size_t square = 0; square < lives_.size(); ++square) lives_[square] = table[square];
}

Board Program::step(const Board& board) const {
  if (update_ != Update::all_at_once) return step_in_place(board);
  const Box box = inside(board);
  Board next(board.size());
  std::vector<std::uint16_t> columns(static_cast<std::size_t>(board.size().width));
  for (std::int64_t y = box.y; y < box.bottom(); ++y) {
    const bool edge_row = y == box.y || y == box.bottom() - 1;
    const std::int64_t stride = edge_row ? 1 : std::max<std::int64_t>(box.width - 1, 1);
    for (Cell cell{box.x, y}; cell.x < box.right(); cell.x += stride)
      next.set(cell, lives_[square_around(board, cell)]);
    if (edge_row) continue;

    // Between the edges, a cell's square is made of three columns of three cells.
    const std::span<const std::uint8_t> above = board.row(y - 1);
    const std::span<const std::uint8_t> here = board.row(y);
    const std::span<const std::uint8_t> below = board.row(y + 1);
    for (std::size_t x = 0; x < columns.size(); ++x)
      columns[x] = static_cast<std::uint16_t>((above[x] * 64U) + (here[x] * 8U) + below[x]);
    const std::span<const std::uint16_t> column = columns;
    const std::span<std::uint8_t> out =
        next.row(y).first(static_cast<std::size_t>(box.right() - 1));
    for (auto x = static_cast<std::size_t>(box.x + 1); x < out.size(); ++x)
      out[x] = lives_[(4U * column[x - 1]) + (2U * column[x]) + column[x + 1]] ? 1 : 0;
  }
  return next;
}

Board Program::step_in_place(Board board) const {
  const Box box = inside(board);
  const bool by_rows = update_ == Update::in_place_by_rows;
  for (std::int64_t outer = 0; outer < (by_rows ? box.height : box.width); ++outer) {
    for (std::int64_t inner = 0; inner < (by_rows ? box.width : box.height); ++inner) {
      const Cell cell = box.corner() + (by_rows ? Offset{inner, outer} : Offset{outer, inner});
      board.set(cell, lives_[square_around(board, cell)]);
    }
  }
  return board;
}

bool Program::computes(const Board& board, Cell cell) const { return inside(board).contains(cell); }

unsigned Program::square_around(const Board& board, Cell cell) const {
  const Box box = inside(board);
  const Offset to_grid{-(board.size().width / 2), -(board.size().height / 2)};
  const bool dead_beyond = grid_.top_bottom().join == Join::none;
  const auto alive = [&](Cell place) {
    if (box.contains(place)) return board[place];
    if (dead_beyond) return false;
    const std::optional<Cell> seen = grid_.cell_at(place + to_grid);
    return seen && board[Cell{seen->x - to_grid.dx, seen->y - to_grid.dy}];
  };
  unsigned square = 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) square = (2 * square) + unsigned{alive(cell + Offset{dx, dy})};
  }
  return square;
}

Box Program::inside(const Board& board) const {
  const auto [width, height] = grid_.size();
  return {(board.size().width - width) / 2, (board.size().height - height) / 2, width, height};
}

}  // namespace life::check
