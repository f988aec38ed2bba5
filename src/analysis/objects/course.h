// Where a periodic object goes, and when two of them are near each other.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "life/geometry.h"

namespace life::objects {

/// How a pattern repeats: it is moved by `shift` after each `period` generations.
struct Motion {
  [[nodiscard]] bool moves() const { return shift != Offset{}; }
  bool operator==(const Motion&) const = default;

  std::int64_t period = 1;
  Offset shift{};
};

/// Whether two motions have the same speed and direction.
constexpr bool same_velocity(Motion a, Motion b) {
  return a.shift.dx * b.period == b.shift.dx * a.period &&
         a.shift.dy * b.period == b.shift.dy * a.period;
}

/// The way that an object takes.
struct Course {
  Motion motion;
  /// The *hull* is a box at generation 0 that always contains the object, if it glides along at the
  /// object's velocity.
  Box hull;
};

/// Returns the hull of an object that has these bounding boxes in the generations of one period.
Box hull_of(std::span<const Box> phases, Offset shift);

struct TimeInterval {
  double from = -std::numeric_limits<double>::infinity();
  double to = std::numeric_limits<double>::infinity();
};

/// Returns the generations in which two hulls are close enough for their objects to interact, or
/// none if they never are.
std::optional<TimeInterval> time_near(const Course& a, const Course& b);
/// Whether two objects are within interaction range of each other, or ever will be.
bool may_meet(const Course& a, const Course& b);

/// Calls `visit` for each pair of objects with different velocities that are ever near each other.
/// If `visit` returns false, this stops and returns false. An object needs only a `course()`.
bool for_each_encounter(const auto& objects, const auto& visit) {
  for (const auto& ship : objects) {
    const Course course = ship.course();
    if (!course.motion.moves()) continue;
    for (const auto& other : objects) {
      const Course others = other.course();
      if ((others.motion.moves() && &other < &ship) || same_velocity(course.motion, others.motion))
        continue;
      const std::optional<TimeInterval> near = time_near(course, others);
      if (near && !visit(ship, other, *near)) return false;
    }
  }
  return true;
}

/// Whether no two of the objects that have different velocities will be near each other again.
bool have_parted(const auto& objects) {
  return for_each_encounter(
      objects, [](const auto&, const auto&, TimeInterval near) { return near.to < 0; });
}

/// Runs objects that have parted backwards, and returns the last generation at which
/// `disturb(a, b, generation)` holds for two of them. Returns none if that is before `earliest`.
std::optional<std::int64_t> last_disturbance(const auto& objects, std::int64_t earliest,
                                             const auto& disturb) {
  std::optional<std::int64_t> last;
  for_each_encounter(objects, [&](const auto& a, const auto& b, TimeInterval near) {
    const double from = std::max(near.from, static_cast<double>(last.value_or(earliest)));
    if (near.to < from) return true;
    for (auto t = static_cast<std::int64_t>(near.to); t >= static_cast<std::int64_t>(from); --t) {
      if (!disturb(a, b, t)) continue;
      last = t;
      break;
    }
    return true;
  });
  return last;
}

/// Returns the least common multiple of two periods.
Count common_multiple(const Count& period, std::int64_t other);

}  // namespace life::objects
