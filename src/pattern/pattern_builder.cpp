#include "pattern/pattern_builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

#include "life/error.h"

namespace life {
namespace {

using quadtree::leaf_side;

void require_in_reach(Cell start, std::int64_t length) {
  if (everywhere.contains(start) && length <= everywhere.right() - start.x) return;
  throw InputError(
      fmt::format("a cell at or after ({}, {}) is too far from the origin", start.x, start.y));
}

}  // namespace

void PatternBuilder::add(const Run& run) {
  require_in_reach(run.start, run.length);
  highest_state_ = std::max(highest_state_, run.state);
  if (run.length > leaf_side) require_room_for(static_cast<std::uint64_t>(run.length / leaf_side));

  const std::int64_t row = floor_mod(run.start.y, leaf_side);
  const std::int64_t end = run.start.x + run.length;
  for (std::int64_t x = run.start.x - floor_mod(run.start.x, leaf_side); x < end; x += leaf_side) {
    const Word cells = low_bits(end - x) & ~low_bits(run.start.x - x);
    quadtree::Planes& planes = leaf_at({x, run.start.y - row});
    for (std::size_t plane = 0; (run.state >> plane) != 0; ++plane) {
      if (((run.state >> plane) & 1) != 0)
        planes.edit(plane)[static_cast<std::size_t>(row)] |= cells;
    }
  }
}

void PatternBuilder::add_live(Cell start, Word cells) {
  require_in_reach(start, word_bits - std::countl_zero(cells));
  const Offset within{floor_mod(start.x, leaf_side), floor_mod(start.y, leaf_side)};
  std::array<Word, 2> halves{};
  set_bits_at(halves, within.dx, cells);
  Cell corner{start.x - within.dx, start.y - within.dy};
  for (const Word half : halves) {
    if (half != 0) leaf_at(corner).edit(0)[static_cast<std::size_t>(within.dy)] |= half;
    corner.x += leaf_side;
  }
}

void PatternBuilder::add_bits(Cell corner, std::size_t plane, std::span<const Word> rows) {
  const std::int64_t column = floor_mod(corner.x, leaf_side);
  while (!rows.empty()) {
    const std::int64_t first = floor_mod(corner.y, leaf_side);
    const auto part =
        rows.first(std::min(rows.size(), static_cast<std::size_t>(leaf_side - first)));
    const Word columns = std::reduce(part.begin(), part.end(), Word{0}, std::bit_or{});
    const auto add_to_leaf = [&](std::int64_t x, auto shifted) {
      if (shifted(columns) == 0) return;
      Word* row = &leaf_at({x, corner.y - first}).edit(plane)[static_cast<std::size_t>(first)];
      for (const Word cells : part) *row++ |= shifted(cells);
    };
    if (columns != 0) {
      // A part lies in one row of leaves, so its last row is in reach if any is.
      require_in_reach(corner + Offset{0, std::ssize(part) - 1},
                       word_bits - std::countl_zero(columns));
    }
    add_to_leaf(corner.x - column, [&](Word cells) { return cells << column; });
    add_to_leaf(corner.x - column + leaf_side,
                [&](Word cells) { return cells >> 1 >> (word_bits - 1 - column); });
    corner.y += std::ssize(part);
    rows = rows.subspan(part.size());
  }
}

Pattern PatternBuilder::build() && {
  std::vector<quadtree::PlacedNode> placed;
  placed.reserve(leaves_.size());
  // Each entry is freed as its node is made, so the cells are never in memory twice.
  for (auto leaf = leaves_.begin(); leaf != leaves_.end(); leaf = leaves_.erase(leaf)) {
    placed.push_back({leaf->first, quadtree::make_leaf(std::move(leaf->second))});
  }
  return quadtree::assemble(std::move(placed));
}

quadtree::Planes& PatternBuilder::leaf_at(Cell corner) {
  CachedLeaf& cached =
      leaf_cache_[static_cast<std::size_t>(corner.x / leaf_side) % leaf_cache_.size()];
  if (cached.planes == nullptr || cached.corner != corner) {
    const auto [leaf, is_new] = leaves_.try_emplace(corner);
    if (is_new) require_room_for(leaves_.size());
    cached = {corner, &leaf->second};
  }
  return *cached.planes;
}

void PatternBuilder::require_room_for(std::uint64_t leaves) const {
  const std::size_t planes = state_bits(highest_state_ + 1);
  if (leaves > memory_limit_ / quadtree::bytes_per_leaf(planes)) {
    throw MemoryLimitError("the pattern", memory_limit_);
  }
}

}  // namespace life
