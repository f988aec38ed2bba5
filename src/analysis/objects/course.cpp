#include "analysis/objects/course.h"

#include <cmath>
#include <numeric>

#include "analysis/objects/cells.h"
#include "base/bits.h"

namespace life::objects {

Box hull_of(std::span<const Box> phases, Offset shift) {
  const std::int64_t period = std::ssize(phases);
  Box hull = phases.front();
  for (std::int64_t t = 0; const Box box : phases) {
    const Offset back{-shift.dx * t, -shift.dy * t};
    hull = enclosing(hull,
                     {box.x + floor_divide(back.dx, period), box.y + floor_divide(back.dy, period),
                      box.width + (back.dx % period != 0 ? 1 : 0),
                      box.height + (back.dy % period != 0 ? 1 : 0)});
    ++t;
  }
  return hull;
}

std::optional<TimeInterval> time_near(const Course& a, const Course& b) {
  TimeInterval near;
  const auto narrow = [&](std::int64_t min_gap, std::int64_t max_gap, std::int64_t a_shift,
                          std::int64_t b_shift) {
    const std::int64_t closing = (a_shift * b.motion.period) - (b_shift * a.motion.period);
    min_gap -= interaction_range;
    max_gap += interaction_range;
    if (closing == 0) return min_gap <= 0 && max_gap >= 0;
    const double generations_per_cell =
        static_cast<double>(a.motion.period * b.motion.period) / static_cast<double>(closing);
    const double first = static_cast<double>(min_gap) * generations_per_cell;
    const double second = static_cast<double>(max_gap) * generations_per_cell;
    near = {std::max(near.from, std::round(std::min(first, second))),
            std::min(near.to, std::round(std::max(first, second)))};
    return near.from <= near.to;
  };
  const Box from = a.hull;
  const Box to = b.hull;
  const bool meet = narrow(to.x - from.right() + 1, to.right() - 1 - from.x, a.motion.shift.dx,
                           b.motion.shift.dx) &&
                    narrow(to.y - from.bottom() + 1, to.bottom() - 1 - from.y, a.motion.shift.dy,
                           b.motion.shift.dy);
  return meet ? std::optional(near) : std::nullopt;
}

bool may_meet(const Course& a, const Course& b) {
  const std::optional<TimeInterval> near = time_near(a, b);
  return near && near->to >= 0;
}

Count common_multiple(const Count& period, std::int64_t other) {
  return period * (other / std::gcd((period % other).to_int64().value_or(0), other));
}

}  // namespace life::objects
