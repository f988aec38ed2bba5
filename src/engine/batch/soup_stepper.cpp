#include "engine/batch/soup_stepper.h"

#include <algorithm>
#include <functional>

namespace life::sparse {

void SoupStepper::clear() {
  agenda_.clear();
  field_.blocks().clear();
  populations_.clear();
}

void SoupStepper::flip(std::span<const Cell> cells, Box box) {
  const Phase phase = agenda_.phase();
  for_each_tile_in(box, phase, [&](Cell corner, TileId tile) {
    const Box place = tile_box(corner, phase, tile);
    Square flipped;
    for (const Cell cell : cells) {
      const Word bit = place.contains(cell) ? 1 : 0;
      field_.order().flip(flipped, cell.y,
                          bit << ((margin + cell.x - place.x) & (window_side - 1)));
    }
    if (flipped.empty()) return;
    Block& block = field_.blocks().at(corner);
    auto& words = block.cells(phase, tile).words;
    std::ranges::transform(words, flipped.words, words.begin(), std::bit_xor{});
    agenda_.disturb(block, tile.as_set());
  });
}

void SoupStepper::forget_populations() {
  populations_.resize(field_.blocks().numbered().size(), unknown);
  for (const Block* block : agenda_.awake_blocks()) populations_[block->number] = unknown;
}

void SoupStepper::advance(int generations) {
  for (; generations > 0; generations -= step_generations) {
    forget_populations();
    agenda_.step(agenda_.awake_blocks(), 0);
    agenda_.finish_step();
    agenda_.plan();
  }
}

const SoupStepper::Summary& SoupStepper::survey() {
  constexpr std::int64_t few = 20;
  forget_populations();
  survey_.population = 0;
  survey_.strays.clear();
  for (const auto& [corner, block] : field_.blocks()) {
    std::int64_t& cells = populations_[block->number];
    if (cells == unknown)
      cells = static_cast<std::int64_t>(field_.population(*block, agenda_.phase()));
    if (cells == 0) continue;
    const Cell first = tile_box(corner, agenda_.phase(), {}).corner();
    const Box area{first.x, first.y, block_side, block_side};
    survey_.extent = survey_.population == 0 ? area : enclosing(survey_.extent, area);
    survey_.population += cells;
    if (cells <= few && agenda_.is_awake(*block)) survey_.strays.push_back(area);
  }
  return survey_;
}

std::int64_t SoupStepper::population(Box region) const {
  std::int64_t cells = 0;
  const Block* block = nullptr;
  Cell found_at;
  for_each_tile_in(region, agenda_.phase(), [&](Cell corner, TileId tile) {
    if (block == nullptr || corner != found_at) block = &field_.blocks().find(corner);
    found_at = corner;
    const Square& square = block->cells(agenda_.phase(), tile);
    if ((block->touched & tile.as_set()) == 0 || square.empty()) return;
    const Box place = tile_box(corner, agenda_.phase(), tile);
    Square within = field_.order().mask(window_around(place), region);
    std::ranges::transform(within.words, square.words, within.words.begin(), std::bit_and{});
    cells += static_cast<std::int64_t>(count_bits(within.words));
  });
  return cells;
}

SoupStepper::Rows SoupStepper::rows_of(const Square& square, std::int64_t top) const {
  Rows rows{};
  for (Word& row : rows) row = field_.order().get(square, top++) >> margin;
  return rows;
}

}  // namespace life::sparse
