#include "engine/hash/stream/lanes.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "engine/hash/stream/drift.h"

namespace life::hash {
namespace {

// Within a period, a drifting pattern has no cell more than 3 from those of its first generation.
// Two cells have no common neighbour if they are more than 2 apart. A diagonal step can cross two
// lanes. So patterns never meet if they start more than this many lanes apart.
constexpr std::int32_t reach = 2 * ((2 * (drift_period - 1)) + 2);

std::int32_t lane_of(std::int64_t x, std::int64_t y, Offset axis) {
  const std::int64_t length = std::max(axis.dx, axis.dy);
  return static_cast<std::int32_t>(((x * axis.dy) - (y * axis.dx)) / length);
}

}  // namespace

std::span<const Lanes::Range> Lanes::ranges() const {
  return {ranges_.begin(),
          std::ranges::find_if(ranges_, [](Range range) { return range.first == range.end; })};
}

Lanes Lanes::of_leaf(const Leaf& leaf, Offset axis) {
  Range range{std::numeric_limits<std::int32_t>::max(), std::numeric_limits<std::int32_t>::min()};
  for (std::int64_t y = 0; const std::uint32_t row : leaf.rows) {
    if (row != 0) {
      // No axis points north, so lane numbers never fall from west to east.
      range.first = std::min(range.first, lane_of(std::countr_zero(row), y, axis));
      range.end = std::max(range.end, lane_of(31 - std::countl_zero(row), y, axis) + 1);
    }
    ++y;
  }
  Lanes lanes;
  if (range.first < range.end) lanes.ranges_[0] = range;
  return lanes;
}

Lanes Lanes::of_branch(const std::array<Lanes, 4>& quarters, int level, Offset axis) {
  const std::int64_t half = std::int64_t{1} << (level - 1);
  std::array<Range, 4 * max_ranges> all{};
  std::size_t count = 0;
  for (std::size_t q = 0; q < 4; ++q) {
    const std::int32_t corner = lane_of(q % 2 == 0 ? 0 : half, q < 2 ? 0 : half, axis);
    for (const Range range : quarters[q].ranges())
      all[count++] = {corner + range.first, corner + range.end};
  }
  std::ranges::sort(std::span(all).first(count), {}, &Range::first);

  // Gaps through which nothing could pass are closed, and then wider ones until the rest fit.
  for (std::int64_t narrowest = 2 * std::int64_t{reach};; narrowest *= 2) {
    std::size_t kept = 0;
    for (const Range range : std::span(all).first(count)) {
      if (kept > 0 && std::int64_t{range.first} - all[kept - 1].end < narrowest) {
        all[kept - 1].end = std::max(all[kept - 1].end, range.end);
      } else {
        all[kept++] = range;
      }
    }
    count = kept;
    if (count <= max_ranges) break;
  }
  Lanes lanes;
  std::copy_n(all.begin(), count, lanes.ranges_.begin());
  return lanes;
}

bool Lanes::are_clear_of(const Lanes& others) const {
  std::span<const Range> ours = ranges();
  std::span<const Range> theirs = others.ranges();
  while (!ours.empty() && !theirs.empty()) {
    if (theirs.front().first < ours.front().first) std::swap(ours, theirs);
    if (theirs.front().first < ours.front().end + reach) return false;
    ours = ours.subspan(1);
  }
  return true;
}

}  // namespace life::hash
