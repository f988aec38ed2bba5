// In a generation, no signal travels farther than the rule's range. So parts that are more than two
// periods' travel apart cannot affect each other within a period, and each does just what it would
// do alone. If each comes back as it was, it will do so again, for as long as the gaps stay that
// wide.
#include "engine/auto/drift.h"

#include <algorithm>
#include <utility>

#include "engine/survey.h"
#include "pattern/pattern_edit.h"
#include "pattern/quadtree.h"

namespace life {
namespace {

/// A range of places along the infinite side, from `first` up to but not including `end`.
struct Interval {
  std::int64_t first = 0;
  std::int64_t end = 0;
};

/// The infinite side of a tube or a strip.
class DriftAxis {
 public:
  explicit DriftAxis(const Grid& grid) : is_horizontal_(grid.size().width == 0) {}

  [[nodiscard]] Offset offset(std::int64_t distance) const {
    return is_horizontal_ ? Offset{distance, 0} : Offset{0, distance};
  }
  [[nodiscard]] Interval span(Box box) const {
    return is_horizontal_ ? Interval{box.x, box.right()} : Interval{box.y, box.bottom()};
  }
  [[nodiscard]] Pattern cut(const Pattern& pattern, Interval span) const {
    const std::int64_t first = std::max(span.first, everywhere.x);
    const std::int64_t length = std::min(span.end, everywhere.right()) - first;
    return pattern.clipped(is_horizontal_ ? Box{first, everywhere.y, length, everywhere.height}
                                          : Box{everywhere.x, first, everywhere.width, length});
  }

 private:
  bool is_horizontal_;
};

/// Returns where the parts of a pattern lie, in order. Two parts have at least `gap` empty places
/// between them.
std::vector<Interval> intervals_of_parts(const Pattern& pattern, DriftAxis axis, std::int64_t gap) {
  std::vector<Interval> leaves;
  quadtree::for_each_strip(pattern, [&](std::span<const quadtree::PlacedNode> strip) {
    for (const auto& [corner, leaf] : strip) {
      const Box box = box_around(quadtree::planes_of(*leaf).occupied());
      leaves.push_back(axis.span({corner.x + box.x, corner.y + box.y, box.width, box.height}));
    }
  });
  std::ranges::sort(leaves, {}, &Interval::first);
  // A gap within a leaf goes unseen, so no gap that narrow may count anywhere.
  gap = std::max(gap, quadtree::leaf_side);
  std::vector<Interval> parts;
  for (const Interval leaf : leaves) {
    if (parts.empty() || leaf.first - parts.back().end >= gap) parts.push_back(leaf);
    parts.back().end = std::max(parts.back().end, leaf.end);
  }
  return parts;
}

}  // namespace

Pattern with_gaps_closed(const Pattern& pattern, const Grid& grid, std::int64_t wide) {
  const DriftAxis axis(grid);
  const std::vector<Interval> parts = intervals_of_parts(pattern, axis, wide);
  if (parts.size() < 2) return pattern;
  Pattern closed;
  std::int64_t place = parts[0].first;
  for (const Interval part : parts) {
    closed = overlaid(closed, axis.cut(pattern, part).translated(axis.offset(place - part.first)));
    place += part.end - part.first;
  }
  return closed;
}

std::optional<Drift> Drift::prove(const Pattern& before, const Pattern& after, std::int64_t period,
                                  const Grid& grid, int range) {
  const DriftAxis axis(grid);
  const std::int64_t reach = range * period;  // A signal travels no farther than this in a period.
  const std::int64_t gap = 2 * reach;
  // An engine needs some room around the cells, so the last stretch is stepped and not skipped.
  const Count last_place = max_coordinate - reach - 1024;
  Drift drift;
  drift.period_ = period;
  std::int64_t previous_end = 0;
  std::int64_t previous_shift = 0;
  for (const Interval span : intervals_of_parts(before, axis, gap)) {
    Pattern cells = axis.cut(before, span);
    const Pattern later = axis.cut(after, {span.first - reach, span.end + reach});
    if (later.empty()) return std::nullopt;
    const Box box = later.bounds().value_or(Bounds{}).to_box().value_or(Box{});
    const std::int64_t shift = axis.span(box).first - span.first;
    if (cells.translated(axis.offset(shift)) != later) return std::nullopt;

    drift.limit_horizon(last_place - span.end, shift);
    drift.limit_horizon(last_place + span.first, -shift);
    if (!drift.parts_.empty())
      drift.limit_horizon(span.first - previous_end - gap, previous_shift - shift);
    if (!drift.parts_.empty() && shift == previous_shift) {
      drift.parts_.back().cells = overlaid(drift.parts_.back().cells, cells);
    } else {
      drift.parts_.push_back({std::move(cells), axis.offset(shift)});
    }
    previous_end = span.end;
    previous_shift = shift;
  }
  return drift;
}

void Drift::limit_horizon(const Count& distance, std::int64_t speed) {
  if (speed <= 0) return;
  const Count periods = std::max<Count>(distance / speed, 0);
  horizon_ = std::min(horizon_.value_or(periods), periods);
}

Pattern Drift::after(const Count& periods) const {
  // Within the horizon, every distance fits.
  const auto times = [&](std::int64_t shift) { return (periods * shift).to_int64().value_or(0); };
  Pattern whole;
  for (const auto& [cells, shift] : parts_)
    whole = overlaid(whole, cells.translated({times(shift.dx), times(shift.dy)}));
  return whole;
}

}  // namespace life
