#include "engine/tiled/tiles.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <span>
#include <utility>

#include "life/error.h"
#include "pattern/byte_cells.h"

namespace life::tiled {
namespace {

using quadtree::leaf_side;

std::uint64_t bytes_of(Box box) {
  constexpr std::uint64_t overhead = sizeof(CellTile) + 64;
  return (2 * static_cast<std::uint64_t>(box.width * box.height)) + overhead;
}

bool is_empty(std::span<const State> cells) {
  return cells.front() == 0 && std::memcmp(cells.data(), &cells[1], cells.size() - 1) == 0;
}

/// Returns up to 64 cells of a row as eight words.
std::array<Word, 8> words_of(const State* cells, std::int64_t count) {
  std::array<Word, 8> words{};
  std::memcpy(words.data(), cells, static_cast<std::size_t>(count));
  return words;
}

/// Returns one bit of the state of each of 64 cells.
Word plane_of(const std::array<Word, 8>& cells, std::size_t plane) {
  Word bits = 0;
  for (std::size_t i = 0; i < cells.size(); ++i)
    bits |= bits_from_bytes(cells[i] >> plane) << (8 * i);
  return bits;
}

/// Visits each square of up to 64 x 64 cells of a tile that is not empty, as bit planes.
void for_each_square(const CellTile& tile, Phase phase, Box part, const auto& visit) {
  for (std::int64_t top = part.y; top < part.bottom(); top += leaf_side) {
    for (std::int64_t left = part.x; left < part.right(); left += leaf_side) {
      const Box square = intersection(part, {left, top, leaf_side, leaf_side});
      quadtree::Planes planes;
      Word bits_seen = 0;
      for (std::int64_t row = 0; row < square.height; ++row) {
        const auto [dx, dy] = Cell{left, top + row} - tile.box.corner();
        const auto cells = words_of(
            &tile.cells[phase][static_cast<std::size_t>((dy * tile.box.width) + dx)], square.width);
        Word any = 0;
        for (const Word eight : cells) any |= eight;
        bits_seen |= any;
        for (std::size_t plane = 0; any != 0;
             ++plane, any = (any >> 1) & ~(lowest_bit_of_each_byte << 7))
          planes.edit(plane)[static_cast<std::size_t>(row)] = plane_of(cells, plane);
      }
      if (bits_seen != 0) visit(square.corner(), planes);
    }
  }
}

}  // namespace

Tiles::Tiles(const Grid& grid, int range, int states, const Resources& resources)
    : room_(grid.box()),
      origin_{grid.size().width > 0 ? room_.x : 0, grid.size().height > 0 ? room_.y : 0},
      size_(size_for(range)),
      planes_(state_bits(states)),
      resources_(resources) {}

// A tile is much larger than the range, so that its window is not much larger than itself.
Size Tiles::size_for(int range) {
  const auto height =
      std::clamp<std::int64_t>(std::bit_ceil(static_cast<unsigned>(5 * range)), 64, 512);
  return {std::max<std::int64_t>(2 * height, 256), height};
}

CellTile* Tiles::find(Cell corner) {
  const auto found = map_.find(corner);
  return found == map_.end() ? nullptr : &found->second;
}

CellTile& Tiles::at(Cell corner) {
  if (CellTile* const known = find(corner)) return *known;
  if (std::max(std::abs(corner.x), std::abs(corner.y)) > max_coordinate - (4 * size_.width))
    throw ResourceError("the pattern has reached the end of 64-bit coordinates");
  const Box box = intersection(room_, {corner.x, corner.y, size_.width, size_.height});
  // Room is kept for a snapshot, in which a cell takes a bit for each plane, and not 16.
  const std::uint64_t with_snapshot = (bytes_ + bytes_of(box)) / 16 * (17 + planes_);
  if (with_snapshot > resources_.working_memory())
    throw MemoryLimitError("the pattern", resources_.memory);
  const std::vector<State> empty(static_cast<std::size_t>(box.width * box.height));
  CellTile& added = map_.try_emplace(corner, CellTile{box, {empty, empty}}).first->second;
  bytes_ += bytes_of(box);
  return added;
}

void Tiles::remove_if_empty(const CellTile& tile) {
  if (!is_empty(tile.cells[0]) || !is_empty(tile.cells[1])) return;
  bytes_ -= bytes_of(tile.box);
  map_.erase(tile.box.corner());
}

std::vector<Box> Tiles::write(const Pattern& pattern) {
  // A tree of shared nodes may stand for more cells than could ever be listed.
  const double least_bytes = quadtree::count_leaves(pattern) * leaf_side * leaf_side / 2;
  if (least_bytes > static_cast<double>(resources_.memory))
    throw MemoryLimitError("the pattern", resources_.memory);

  std::array<Word, leaf_side * leaf_side / 8> bytes{};
  const Rows<const State> leaf_cells{std::bit_cast<const State*>(bytes.data()), leaf_side};
  const Rectangles rectangles = rectangles_for(resources_.simd);
  quadtree::for_each_strip(pattern, [&](std::span<const quadtree::PlacedNode> strip) {
    for (const auto& [place, leaf] : strip) {
      const Cell leaf_corner = place;  // Older compilers cannot capture a structured binding.
      const quadtree::Planes& planes = quadtree::planes_of(*leaf);
      bytes = {};
      for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        for (std::size_t i = 0; i < bytes.size(); ++i)
          bytes[i] |= bytes_from_bits(planes[plane][i / 8] >> (8 * (i % 8))) << plane;
      }
      const Box occupied = moved(box_around(planes.occupied()), leaf_corner - Cell{});
      for_each_part(occupied, [&](Cell corner, Box part) {
        CellTile& tile = at(corner);
        rectangles.copy(leaf_cells.from(part.corner() - leaf_corner), tile.rows(0, part.corner()),
                        part.size());
        tile.changed = tile.changed.empty() ? part : enclosing(tile.changed, part);
      });
    }
  });
  std::vector<Box> boxes;
  boxes.reserve(map_.size());
  for (const auto& [corner, tile] : map_) boxes.push_back(tile.changed);
  std::ranges::sort(boxes, {}, [&](Box box) {
    return Cell{box.x, box.y - floor_mod(box.y - origin_.y, size_.height)};
  });
  return boxes;
}

Pattern Tiles::read(Phase phase, Box region) const {
  PatternBuilder builder;
  for (const auto& [corner, tile] : map_) {
    for_each_square(tile, phase, intersection(tile.box, region),
                    [&](Cell at, const quadtree::Planes& planes) {
                      for (std::size_t plane = 0; plane < planes.size(); ++plane)
                        builder.add_bits(at, plane, planes[plane]);
                    });
  }
  return std::move(builder).build();
}

Survey Tiles::survey(Phase phase, Counted counted) {
  Survey whole;
  for (auto& [corner, tile] : map_) {
    std::optional<Survey>& known = tile.surveys[phase];
    if (!known) {
      Survey found;
      for_each_square(tile, phase, tile.box, [&](Cell at, const quadtree::Planes& planes) {
        found.add(survey_of(planes, counted), at - Cell{});
      });
      known = found;
    }
    whole.add(*known);
  }
  return whole;
}

}  // namespace life::tiled
