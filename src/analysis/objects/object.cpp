#include "analysis/objects/object.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/bits.h"
#include "format/simple/apgcode.h"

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

Cells envelope_of(std::span<const Cells> phases) {
  if (phases.size() == 1) return phases.front();
  const std::size_t half = phases.size() / 2;
  Cells all = united(envelope_of(phases.first(half)), envelope_of(phases.subspan(half)));
  all.shrink_to_fit();
  return all;
}

/// When and where a group of cells first repeats.
struct Recurrence {
  std::int64_t period = 0;
  Offset shift;
  std::size_t cells_in_all_phases = 0;
};

// Runs the cells until they repeat. Most searches fail, so it keeps only the latest generations.
std::optional<Recurrence> find_recurrence(const Cells& cells, const Rule::Table& rule,
                                          std::int64_t longest_period, const MemoryBudget& budget) {
  constexpr std::uint64_t bytes_per_cell = 6 * sizeof(Cell);
  Cells before;
  Cells latest;
  std::size_t seen = cells.size();
  for (std::int64_t period = 1; period <= longest_period && seen <= Object::max_cells; ++period) {
    const Cells& from = period == 1 ? cells : latest;
    budget.require(from.size() * bytes_per_cell);
    Cells next = next_generation(from, rule);
    if (next.empty()) break;
    const Offset shift = next.front() - cells.front();
    if (std::ranges::equal(next, cells, {}, {}, [&](Cell cell) { return cell + shift; }))
      return Recurrence{period, shift, seen};
    if (next == before) break;  // The cells have become another still life or oscillator.
    seen += next.size();
    before = std::exchange(latest, std::move(next));
  }
  return std::nullopt;
}

Cell oriented(Cell cell, unsigned orientation) {
  if ((orientation & 4) != 0) std::swap(cell.x, cell.y);
  return {(orientation & 1) != 0 ? -cell.x : cell.x, (orientation & 2) != 0 ? -cell.y : cell.y};
}

bool is_symmetry_of(const Rule::Table& rule, unsigned orientation) {
  for (std::size_t square = 0; square < rule.size(); ++square) {
    std::size_t turned = 0;
    for (int bit = 0; bit < 9; ++bit) {
      const auto [x, y] = oriented({(bit % 3) - 1, (bit / 3) - 1}, orientation);
      turned |= ((square >> bit) & 1) << ((3 * y) + x + 4);
    }
    if (rule[square] != rule[turned]) return false;
  }
  return true;
}

std::string kind_of(std::int64_t period, bool moves, const Count& population) {
  if (moves) return fmt::format("q{}", period);
  return period == 1 ? 's' + population.to_string() : fmt::format("p{}", period);
}

}  // namespace

std::optional<Object> Object::of(const Cells& cells, const Rule::Table& rule,
                                 std::int64_t longest_period, const MemoryBudget& budget) {
  const std::optional<Recurrence> found = find_recurrence(cells, rule, longest_period, budget);
  if (!found) return std::nullopt;
  budget.require(found->cells_in_all_phases * sizeof(Cell));
  Object object{{cells}, found->shift};
  while (object.period() < found->period)
    object.phases.emplace_back(next_generation(object.phases.back(), rule)).shrink_to_fit();
  object.hull = hull_of(object);
  if (!object.moves()) object.envelope = envelope_of(object.phases);
  return object;
}

std::size_t Object::bytes() const {
  constexpr std::size_t list_overhead = sizeof(Cells) + 16;
  std::size_t total = sizeof(Object) + (envelope.size() * sizeof(Cell));
  for (const Cells& phase : phases) total += list_overhead + (phase.size() * sizeof(Cell));
  return total;
}

Cells Object::at(std::int64_t generation) const {
  const std::int64_t periods = floor_divide(generation, period());
  return moved(phases[static_cast<std::size_t>(floor_mod(generation, period()))],
               {shift.dx * periods, shift.dy * periods});
}

Orientations symmetries_of(const Rule::Table& rule) {
  Orientations symmetries{0, 1, 2, 3, 4, 5, 6, 7};
  std::erase_if(symmetries, [&](unsigned way) { return !is_symmetry_of(rule, way); });
  return symmetries;
}

std::string apgcode_of(const Object& object, const Orientations& symmetries) {
  // This is apgsearch's limit, and includes a border of one cell.
  constexpr std::int64_t largest_area = 5000;
  std::string best;
  for (const Cells& phase : object.phases) {
    const Box box = box_of(phase);
    if (box.width + 2 > largest_area / (box.height + 2)) continue;
    for (const unsigned orientation : symmetries) {
      Cells cells = phase;
      for (Cell& cell : cells) cell = oriented(cell, orientation);
      std::string body = apgcode_body(cells);
      if (best.empty() || body.size() < best.size() || (body.size() == best.size() && body < best))
        best = std::move(body);
    }
  }
  const std::size_t population = object.phases.front().size();
  if (best.empty()) return oversized_code(object.period(), object.moves(), population);
  return fmt::format("x{}_{}", kind_of(object.period(), object.moves(), population), best);
}

std::string oversized_code(std::int64_t period, bool moves, const Count& population) {
  return "ov_" + kind_of(period, moves, population);
}

}  // namespace life::objects
