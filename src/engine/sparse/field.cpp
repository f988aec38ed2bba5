#include "engine/sparse/field.h"

#include <algorithm>
#include <array>

#include "life/error.h"

namespace life::sparse {
namespace {

constexpr Square every_cell = [] {
  Square cells;
  cells.words.fill(all_bits);
  return cells;
}();

}  // namespace

Field::Field(const KernelRule& rule, const Grid& grid, const Pattern& pattern,
             const Resources& resources)
    : overlaps_(overlaps_for(kernel_for(resources.simd).order)),
      rule_(rule),
      kernel_(kernel_for(resources.simd)),
      grid_(grid),
      blocks_(grid, rule_.planes, resources) {
  // A tree of shared nodes may stand for more cells than could ever be listed.
  constexpr double max_leaves_in_block = 4;
  const double min_blocks = quadtree::count_leaves(pattern) / max_leaves_in_block;
  if (min_blocks > static_cast<double>(blocks_.capacity())) {
    throw MemoryLimitError("the pattern", resources.memory);
  }
  quadtree::for_each_strip(pattern, [&](std::span<const quadtree::PlacedNode> strip) {
    for (const auto& [corner, leaf] : strip) {
      const quadtree::Planes& planes = quadtree::planes_of(*leaf);
      for (std::size_t plane = 0; plane < planes.size(); ++plane)
        write(planes[plane], plane, corner);
    }
  });
}

void Field::write(const Tile& rows, std::size_t plane, Cell leaf_corner) {
  const Box box{leaf_corner.x, leaf_corner.y, quadtree::leaf_side, quadtree::leaf_side};
  for_each_tile_in(box, 0, [&](Cell corner, TileId tile) {
    const Box place = tile_box(corner, 0, tile);
    const Box part = intersection(place, box);
    Square* cells = nullptr;
    for (std::int64_t y = part.y; y < part.bottom(); ++y) {
      const Word row =
          (rows[static_cast<std::size_t>(y - box.y)] >> (part.x - box.x)) & low_bits(part.width);
      if (row == 0) continue;
      if (cells == nullptr) cells = &blocks_.at(corner).plane(plane).cells(0, tile);
      order().add(*cells, y, row << (margin + part.x - place.x));
    }
  });
}

void Field::step(Phase phase, std::span<Job> jobs, WindowMemo& memo) const {
  kernel_.step(rule_, overlaps_, phase, jobs, memo);
  if (!has_rim()) return;
  std::array<Square, KernelRule::max_planes> next;
  for (Job& job : jobs) {
    for_each_tile(job.tiles & job.block->rim, [&](TileId tile) {
      compute(*job.block, phase, tile, step_generations, std::span(next).first(rule_.planes));
      for (std::size_t plane = 0; plane < rule_.planes; ++plane) {
        Square& cells = job.block->plane(plane).cells(phase, tile);
        if (cells != next[plane]) job.changed_rim |= tile.as_set();
        cells = next[plane];
      }
    });
  }
}

Square Field::window(const Block& block, std::size_t plane, Phase phase, TileId tile) const {
  if ((block.rim & tile.as_set()) == 0) return kernel_.window(overlaps_, block, plane, phase, tile);

  const Box place = tile_box(block.corner, phase, tile);
  Square cells;
  for_each_piece(place, [&](Box piece, Offset moved) {
    for_each_tile_in(piece, 1 - phase, [&](Cell corner, TileId other) {
      const Square& source = (corner == block.corner ? block : blocks_.find(corner))
                                 .plane(plane)
                                 .cells(1 - phase, other);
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

void Field::compute(const Block& block, Phase phase, TileId tile, int generations,
                    std::span<Square> planes) const {
  for (std::size_t plane = 0; plane < planes.size(); ++plane)
    planes[plane] = window(block, plane, phase, tile);
  if (std::ranges::all_of(planes, &Square::empty)) return;

  const bool on_rim = (block.rim & tile.as_set()) != 0;
  const Square inside =
      on_rim ? order().mask(window_around(tile_box(block.corner, phase, tile)), grid_.box())
             : every_cell;
  kernel_.evolve(rule_, generations, grid_.edges() == Edges::wrap ? every_cell : inside, planes);
  const Square& whole_tile = overlaps_[phase][tile.row][0];
  for (Square& cells : planes) {
    for (std::size_t i = 0; i < cells.words.size(); ++i)
      cells.words[i] &= whole_tile.words[i] & inside.words[i];
  }
}

void Field::for_each_tile_after(Phase phase, int generations, Box region,
                                const TileVisit& visit) const {
  // The blocks of a small region are looked up. In phase 1 their tiles reach a margin further.
  const Box reach = intersection(region, everywhere);
  const auto corner_at = [](std::int64_t at) { return at - floor_mod(at, block_side); };
  const Cell first{corner_at(reach.x - margin), corner_at(reach.y - margin)};
  const auto blocks_along = [](std::int64_t side) {
    const std::int64_t blocks = (side / block_side) + 2;
    return static_cast<double>(blocks);
  };
  if (blocks_along(reach.width) * blocks_along(reach.height) <
      static_cast<double>(blocks_.size())) {
    for (std::int64_t y = first.y; y < reach.bottom(); y += block_side) {
      for (std::int64_t x = first.x; x < reach.right(); x += block_side) {
        if (const Block* block = blocks_.find_if_any({x, y}))
          for_each_tile_after(phase, generations, *block, visit);
      }
    }
    return;
  }
  for (const auto& [corner, block] : blocks_) {
    if (!intersection(region, {corner.x, corner.y, block_side + margin, block_side + margin})
             .empty())
      for_each_tile_after(phase, generations, *block, visit);
  }
}

void Field::for_each_tile_after(Phase phase, int generations, const Block& block,
                                const TileVisit& visit) const {
  const Phase shown = generations == 0 ? phase : 1 - phase;
  std::array<Square, KernelRule::max_planes> storage;
  const std::span planes = std::span(storage).first(rule_.planes);
  for_each_tile(all_tiles, [&](TileId tile) {
    if (generations > 0) {
      compute(block, shown, tile, generations, planes);
    } else {
      for (std::size_t plane = 0; plane < planes.size(); ++plane)
        planes[plane] = block.plane(plane).cells(shown, tile);
    }
    if (!std::ranges::all_of(planes, &Square::empty))
      visit(tile_box(block.corner, shown, tile), planes);
  });
}

bool Field::is_empty(const Block& block, Phase phase, TileId tile) const {
  return std::ranges::all_of(std::span(&block, rule_.planes),
                             [&](const Block& plane) { return plane.cells(phase, tile).empty(); });
}

bool Field::is_vacant(const Block& block, TileId tile) const {
  const auto sees_nothing = [&](Phase phase) {
    const unsigned outermost = phase == 0 ? 0 : tiles_across - 1;
    const bool sees_out =
        tile.column == outermost || tile.row == outermost || (block.rim & tile.as_set()) != 0;
    for (std::size_t plane = 0; sees_out && plane < rule_.planes; ++plane) {
      if (!window(block, plane, phase, tile).empty()) return false;
    }
    return true;
  };
  return is_empty(block, 0, tile) && is_empty(block, 1, tile) && sees_nothing(0) && sees_nothing(1);
}

}  // namespace life::sparse
