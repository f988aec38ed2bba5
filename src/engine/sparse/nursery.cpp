#include "engine/sparse/nursery.h"

#include <algorithm>
#include <bit>

namespace life::sparse {

void Nursery::plant(std::span<const Cell> cells) {
  field_.blocks().clear();
  for (const Cell cell : cells) {
    for_each_tile_in({cell.x, cell.y, 1, 1}, 0, [&](Cell corner, TileId tile) {
      field_.order().add(field_.blocks().at(corner).cells(0, tile), cell.y,
                         Word{1} << (margin + cell.x - tile_box(corner, 0, tile).x));
    });
  }
  agenda_.emplace(field_);
  phase_ = 0;
}

void Nursery::advance(int generations) {
  for (; agenda_ && generations > 0; generations -= step_generations) {
    agenda_->plan();
    phase_ = 1 - phase_;
    field_.step(phase_, agenda_->jobs());
    agenda_->finish_step();
  }
}

std::int64_t Nursery::population() const {
  std::uint64_t population = 0;
  for (const auto& [corner, block] : field_.blocks())
    for_each_tile(block->touched, [&, &in = *block](TileId tile) {
      population += count_bits(in.cells(phase_, tile).words);
    });
  return static_cast<std::int64_t>(population);
}

std::vector<Cell> Nursery::cells() const {
  std::vector<Cell> cells;
  field_.for_each_tile_after(phase_, 0, everywhere, [&](Box tile, std::span<const Square> planes) {
    for (std::int64_t y = tile.y; y < tile.bottom(); ++y) {
      for (Word row = field_.order().get(planes[0], y) >> margin; row != 0; row &= row - 1)
        cells.push_back({tile.x + std::countr_zero(row), y});
    }
  });
  std::ranges::sort(cells);
  return cells;
}

}  // namespace life::sparse
