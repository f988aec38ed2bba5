#include "core/pattern_builder.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "life/error.h"

namespace life {

using quadtree::leaf_side;

void PatternBuilder::add(const Run& run) {
  if (!everywhere.contains(run.start) || run.length > everywhere.right() - run.start.x) {
    throw InputError(fmt::format("a cell at or after ({}, {}) is too far from the origin",
                                 run.start.x, run.start.y));
  }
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

Pattern PatternBuilder::build() && {
  std::vector<quadtree::PlacedNode> placed;
  placed.reserve(leaves_.size());
  // Each draft is freed as its leaf is made, so the cells are never in memory twice.
  for (auto draft = leaves_.begin(); draft != leaves_.end(); draft = leaves_.erase(draft)) {
    placed.push_back({draft->first, quadtree::make_leaf(std::move(draft->second))});
  }
  return quadtree::assemble(std::move(placed));
}

quadtree::Planes& PatternBuilder::leaf_at(Cell corner) {
  if (latest_ == nullptr || corner != latest_corner_) {
    const auto [draft, is_new] = leaves_.try_emplace(corner);
    if (is_new) require_room_for(leaves_.size());
    latest_corner_ = corner;
    latest_ = &draft->second;
  }
  return *latest_;
}

void PatternBuilder::require_room_for(std::uint64_t leaves) const {
  const std::size_t planes = state_bits(highest_state_ + 1);
  if (leaves > memory_limit_ / quadtree::bytes_per_leaf(planes)) {
    throw MemoryLimitError("the pattern", memory_limit_);
  }
}

}  // namespace life
