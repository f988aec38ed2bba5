#include "engine/sparse/field.h"

#include <algorithm>

#include "life/error.h"

namespace life::sparse {
namespace {

constexpr Square every_cell = [] {
  Square cells;
  cells.words.fill(all_bits);
  return cells;
}();

}  // namespace

Field::Field(const World& world, const Resources& resources)
    : overlaps_(overlaps_for(kernel_for(resources.simd).order)),
      kernel_(kernel_for(resources.simd)),
      rule_(world.rule),
      grid_(world.grid),
      blocks_(world.grid, resources) {
  // A tree of shared nodes may stand for more cells than could ever be listed.
  constexpr double most_leaves_in_block = 4;
  const double least_blocks = quadtree::count_leaves(world.pattern).expanded / most_leaves_in_block;
  if (least_blocks > static_cast<double>(blocks_.capacity())) {
    throw MemoryLimitError("the pattern", resources.memory);
  }
  quadtree::for_each_strip(world.pattern, [&](std::span<const quadtree::PlacedNode> strip) {
    for (const quadtree::PlacedNode& leaf : strip) write(leaf);
  });
}

void Field::write(const quadtree::PlacedNode& leaf) {
  const Tile& rows = quadtree::planes_of(*leaf.node)[0];
  const Box box{leaf.corner.x, leaf.corner.y, quadtree::leaf_side, quadtree::leaf_side};
  for_each_tile_in(box, 0, [&](Cell corner, TileId tile) {
    const Box place = tile_box(corner, 0, tile);
    const Box part = intersection(place, box);
    Square* cells = nullptr;
    for (std::int64_t y = part.y; y < part.bottom(); ++y) {
      const Word row =
          (rows[static_cast<std::size_t>(y - box.y)] >> (part.x - box.x)) & low_bits(part.width);
      if (row == 0) continue;
      if (cells == nullptr) cells = &blocks_.at(corner).cells(0, tile);
      order().add(*cells, y, row << (margin + part.x - place.x));
    }
  });
}

void Field::step(Phase phase, std::span<Job> jobs) const {
  kernel_.step(rule_, overlaps_, phase, jobs);
  if (!has_rim()) return;
  for (Job& job : jobs) {
    for_each_tile(job.tiles & job.block->rim, [&](TileId tile) {
      const Square next = compute(*job.block, phase, tile, step_generations);
      if (std::exchange(job.block->cells(phase, tile), next) != next)
        job.changed_rim |= tile.as_set();
    });
  }
}

Square Field::window(const Block& block, Phase phase, TileId tile) const {
  if ((block.rim & tile.as_set()) == 0) return kernel_.window(overlaps_, block, phase, tile);

  const Box place = tile_box(block.corner, phase, tile);
  Square cells;
  for_each_piece(place, [&](Box piece, Offset moved) {
    for_each_tile_in(piece, 1 - phase, [&](Cell corner, TileId other) {
      const Square& source =
          (corner == block.corner ? block : blocks_.find(corner)).cells(1 - phase, other);
      if (source.empty()) return;
      const Box from = tile_box(corner, 1 - phase, other);
      const Box part = intersection(from, piece);
      for (std::int64_t y = part.y; y < part.bottom(); ++y) {
        const Word row =
            (order().get(source, y) >> (margin + part.x - from.x)) & low_bits(part.width);
        order().add(cells, y + moved.dy, row << (margin + part.x + moved.dx - place.x));
      }
    });
  });
  return cells;
}

Square Field::compute(const Block& block, Phase phase, TileId tile, int generations) const {
  Square cells = window(block, phase, tile);
  if (cells.empty()) return cells;

  const bool on_rim = (block.rim & tile.as_set()) != 0;
  const Square inside =
      on_rim ? order().mask(window_around(tile_box(block.corner, phase, tile)), grid_.box())
             : every_cell;
  kernel_.evolve(rule_, generations, grid_.edges() == Edges::wrap ? every_cell : inside, cells);
  const Square& whole_tile = overlaps_[phase][tile.row][0];
  for (std::size_t i = 0; i < cells.words.size(); ++i)
    cells.words[i] &= whole_tile.words[i] & inside.words[i];
  return cells;
}

void Field::for_each_tile_after(Phase phase, int generations, Box region,
                                const TileVisit& visit) const {
  const Phase shown = generations == 0 ? phase : 1 - phase;
  for (const auto& [corner, block] : blocks_) {
    if (intersection(region, {corner.x, corner.y, block_side + margin, block_side + margin})
            .empty())
      continue;
    for_each_tile(all_tiles, [&, &within = *block](TileId tile) {
      const Square cells =
          generations == 0 ? within.cells(shown, tile) : compute(within, shown, tile, generations);
      if (!cells.empty()) visit(tile_box(within.corner, shown, tile), cells);
    });
  }
}

bool Field::is_vacant(const Block& block, TileId tile) const {
  const auto is_empty = [&](Phase phase) { return block.cells(phase, tile).empty(); };
  const auto sees_nothing = [&](Phase phase) {
    const unsigned outermost = phase == 0 ? 0 : tiles_across - 1;
    const bool sees_out =
        tile.column == outermost || tile.row == outermost || (block.rim & tile.as_set()) != 0;
    return !sees_out || window(block, phase, tile).empty();
  };
  return is_empty(0) && is_empty(1) && sees_nothing(0) && sees_nothing(1);
}

}  // namespace life::sparse
