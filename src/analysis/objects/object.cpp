#include "analysis/objects/object.h"

#include <algorithm>

#include "core/bits.h"

namespace life::objects {
namespace {

std::int64_t floor_divide(std::int64_t a, std::int64_t b) { return (a - floor_mod(a, b)) / b; }

Box hull_of(const Object& object) {
  const std::int64_t period = object.period();
  Box hull = box_of(object.phases.front());
  for (std::int64_t t = 1; t < period; ++t) {
    const Box box = box_of(object.phases[static_cast<std::size_t>(t)]);
    const Offset back{-object.shift.dx * t, -object.shift.dy * t};
    hull = enclosing(hull,
                     {box.x + floor_divide(back.dx, period), box.y + floor_divide(back.dy, period),
                      box.width + (back.dx % period != 0 ? 1 : 0),
                      box.height + (back.dy % period != 0 ? 1 : 0)});
  }
  return hull;
}

Cells envelope_of(const Object& object) {
  Cells all;
  for (const Cells& phase : object.phases) all.insert(all.end(), phase.begin(), phase.end());
  std::ranges::sort(all);
  return {all.begin(), std::ranges::unique(all).begin()};
}

}  // namespace

std::optional<Object> Object::of(const Cells& cells, const Rule::Table& rule,
                                 std::int64_t longest_period) {
  std::vector<Cells> phases{cells};
  for (std::size_t seen = cells.size();
       std::ssize(phases) <= longest_period && seen <= most_cells;) {
    Cells next = next_generation(phases.back(), rule);
    if (next.empty()) break;
    const Offset shift = next.front() - cells.front();
    if (std::ranges::equal(next, cells, {}, {}, [&](Cell cell) { return cell + shift; })) {
      Object object{std::move(phases), shift};
      object.hull = hull_of(object);
      if (!object.moves()) object.envelope = envelope_of(object);
      return object;
    }
    // It has become something else, that stays.
    if (phases.size() > 2 && next == phases[phases.size() - 2]) break;
    seen += next.size();
    phases.push_back(std::move(next));
  }
  return std::nullopt;
}

Cells Object::at(std::int64_t generation) const {
  const std::int64_t periods = floor_divide(generation, period());
  return moved(phases[static_cast<std::size_t>(floor_mod(generation, period()))],
               {shift.dx * periods, shift.dy * periods});
}

}  // namespace life::objects
