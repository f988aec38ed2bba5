#include "engine/batch/soup_stepper.h"

#include <algorithm>
#include <bit>

namespace life::sparse {

void SoupStepper::clear() {
  agenda_.clear();
  field_.blocks().clear();
}

void SoupStepper::flip(std::span<const Cell> cells) {
  const Phase phase = agenda_.phase();
  Block* block = nullptr;
  TileSet disturbed = 0;
  for (const Cell cell : cells) {
    for_each_tile_in({cell.x, cell.y, 1, 1}, phase, [&](Cell corner, TileId tile) {
      if (block == nullptr || block->corner != corner) {
        block = &field_.blocks().at(corner);
        disturbed = 0;
      }
      field_.order().flip(block->cells(phase, tile), cell.y,
                          Word{1} << (margin + cell.x - tile_box(corner, phase, tile).x));
      if ((disturbed & tile.as_set()) == 0) agenda_.disturb(*block, tile.as_set());
      disturbed |= tile.as_set();
    });
  }
}

void SoupStepper::advance(int generations) {
  for (; generations > 0; generations -= step_generations) {
    field_.step(1 - agenda_.phase(), agenda_.jobs());
    agenda_.finish_step();
    agenda_.plan();
  }
}

const SoupStepper::Summary& SoupStepper::survey() {
  constexpr std::int64_t few = 20;
  survey_.population = 0;
  survey_.strays.clear();
  for (const auto& [corner, block] : field_.blocks()) {
    const auto cells = static_cast<std::int64_t>(field_.population(*block, agenda_.phase()));
    if (cells == 0) continue;
    const Cell first = tile_box(corner, agenda_.phase(), {}).corner();
    const Box area{first.x, first.y, block_side, block_side};
    survey_.extent = survey_.population == 0 ? area : enclosing(survey_.extent, area);
    survey_.population += cells;
    if (cells <= few && agenda_.has_job(*block)) survey_.strays.push_back(area);
  }
  return survey_;
}

std::vector<Cell> SoupStepper::cells() const {
  std::vector<Cell> cells;
  for (const auto& [corner, block] : field_.blocks())
    for_each_tile(block->touched,
                  [&, &in = *block](TileId tile) { list(in, tile, everywhere, cells); });
  std::ranges::sort(cells);
  return cells;
}

std::vector<Cell> SoupStepper::cells(Box region) const {
  std::vector<Cell> cells;
  const Block* block = nullptr;
  Cell found_at;
  for_each_tile_in(region, agenda_.phase(), [&](Cell corner, TileId tile) {
    if (block == nullptr || corner != found_at) block = &field_.blocks().find(corner);
    found_at = corner;
    if ((block->touched & tile.as_set()) != 0) list(*block, tile, region, cells);
  });
  std::ranges::sort(cells);
  return cells;
}

void SoupStepper::list(const Block& block, TileId tile, Box region,
                       std::vector<Cell>& cells) const {
  const Square& square = block.cells(agenda_.phase(), tile);
  if (square.empty()) return;
  const Box place = tile_box(block.corner, agenda_.phase(), tile);
  const Box part = intersection(place, region);
  for (std::int64_t y = part.y; y < part.bottom(); ++y) {
    for (Word row =
             (field_.order().get(square, y) >> (margin + part.x - place.x)) & low_bits(part.width);
         row != 0; row &= row - 1)
      cells.push_back({part.x + std::countr_zero(row), y});
  }
}

}  // namespace life::sparse
