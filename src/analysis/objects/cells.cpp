#include "analysis/objects/cells.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace life::objects {
namespace {

using Rows = std::array<std::span<const Cell>, 3>;

bool are_empty(const Rows& rows) { return rows[0].empty() && rows[1].empty() && rows[2].empty(); }

// Slides a 3x3 square along row `y`, and skips the empty gaps.
void for_each_square_in_row(Rows rows, std::int64_t y, const auto& visit) {
  constexpr unsigned western_columns = 0b110'110'110;
  std::int64_t x = 0;
  for (unsigned square = 0; square != 0 || !are_empty(rows); ++x) {
    if (square == 0) {
      x = max_coordinate;
      for (const auto row : rows) x = row.empty() ? x : std::min(x, row.front().x - 1);
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (rows[i].empty() || rows[i].front().x != x + 1) continue;
      square |= 0b001'000'000U >> (3 * i);
      rows[i] = rows[i].subspan(1);
    }
    visit(Cell{x, y}, square);
    square = (square << 1) & western_columns;
  }
}

void visit_squares(std::span<const Cell> cells, const auto& visit) {
  Rows rows;
  for (std::int64_t y = 0; !cells.empty() || !are_empty(rows); ++y) {
    if (are_empty(rows)) y = cells.front().y - 1;
    const auto end = std::ranges::find_if(cells, [&](Cell cell) { return cell.y > y + 1; });
    rows = {rows[1], rows[2], {cells.begin(), end}};
    cells = {end, cells.end()};
    for_each_square_in_row(rows, y, visit);
  }
}

}  // namespace

Box box_of(std::span<const Cell> cells) {
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
  return {left.x, cells.front().y, right.x - left.x + 1, cells.back().y - cells.front().y + 1};
}

Cells moved(Cells cells, Offset by) {
  for (Cell& cell : cells) cell = cell + by;
  return cells;
}

Cells united(const Cells& a, const Cells& b) {
  Cells both;
  both.reserve(a.size() + b.size());
  std::ranges::set_union(a, b, std::back_inserter(both));
  return both;
}

Cells next_generation(std::span<const Cell> cells, const Rule::Table& rule) {
  Cells next;
  next.reserve(2 * cells.size());
  visit_squares(cells, [&](Cell cell, unsigned square) {
    if (rule[square]) next.push_back(cell);
  });
  return next;
}

void for_each_square(std::span<const Cell> cells,
                     const std::function<void(Cell, unsigned)>& visit) {
  visit_squares(cells, visit);
}

std::vector<Cells> groups_of(std::span<const Cell> cells) {
  DisjointSets groups(cells.size());
  for_each_near_pair(cells, interaction_range,
                     [&](std::size_t a, std::size_t b) { groups.join(a, b); });
  return groups.collect(cells);
}

}  // namespace life::objects
