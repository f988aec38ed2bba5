#include "analysis/objects/object.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/bits.h"
#include "format/simple/apgcode.h"
#include "rule/symmetry.h"

namespace life::objects {
namespace {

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

std::string kind_of(std::int64_t period, bool moves, const Count& population) {
  if (moves) return fmt::format("q{}", period);
  return period == 1 ? 's' + population.to_string() : fmt::format("p{}", period);
}

/// Keeps the shortest code of an object, among the phases and orientations that it is shown.
class ShortestCode {
 public:
  explicit ShortestCode(std::span<const Transform> symmetries) : symmetries_(symmetries) {}

  /// Looks at one phase. It has a layer of cells for each bit of their codes, all within `box`.
  void consider(std::span<const Cells> layers, Box box) {
    // This is apgsearch's limit, and includes a border of one cell.
    constexpr std::int64_t largest_area = 5000;
    if (box.width + 2 > largest_area / (box.height + 2)) return;
    for (const Transform transform : symmetries_) {
      const Cell a = transformed(box.corner(), transform);
      const Cell b = transformed({box.right() - 1, box.bottom() - 1}, transform);
      std::string body;
      for (Cells cells : layers) {
        for (Cell& cell : cells) cell = transformed(cell, transform);
        body += '_' + apgcode_body(cells, {std::min(a.x, b.x), std::min(a.y, b.y)});
      }
      if (best_.empty() || body.size() < best_.size() ||
          (body.size() == best_.size() && body < best_))
        best_ = std::move(body);
    }
  }

  [[nodiscard]] std::string apgcode(std::int64_t period, bool moves,
                                    const Count& population) const {
    if (best_.empty()) return oversized_code(period, moves, population);
    return 'x' + kind_of(period, moves, population) + best_;
  }

 private:
  std::span<const Transform> symmetries_;
  std::string best_;
};

}  // namespace

std::optional<Object> Object::of(const Cells& cells, const Rule::Table& rule,
                                 std::int64_t longest_period, const MemoryBudget& budget) {
  const std::optional<Recurrence> found = find_recurrence(cells, rule, longest_period, budget);
  if (!found) return std::nullopt;
  budget.require(found->cells_in_all_phases * sizeof(Cell));
  Object object{{cells}, found->shift};
  while (object.period() < found->period)
    object.phases.emplace_back(next_generation(object.phases.back(), rule)).shrink_to_fit();
  std::vector<Box> boxes;
  boxes.reserve(object.phases.size());
  for (const Cells& phase : object.phases) boxes.push_back(box_of(phase));
  object.hull = hull_of(boxes, object.shift);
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

std::string apgcode_of(const Object& object, std::span<const Transform> symmetries) {
  ShortestCode shortest(symmetries);
  for (const Cells& phase : object.phases) shortest.consider({&phase, 1}, box_of(phase));
  return shortest.apgcode(object.period(), object.moves(), object.phases.front().size());
}

std::string apgcode_of(std::span<const Pattern> phases, bool moves, const Rule& rule) {
  const std::vector<Transform> symmetries = symmetries_of(rule);
  ShortestCode shortest(symmetries);
  for (const Pattern& phase : phases) {
    const Cells cells = phase.cells();
    std::vector<Cells> layers;
    for (const Cell cell : cells) {
      // This is apgsearch's code for a state. A dying cell counts down the generations it has left.
      const int state = phase.state_at(cell);
      const auto code = static_cast<unsigned>(state == 1 ? 1 : (4 * (rule.states() - state)) - 2);
      for (std::size_t layer = 0; code >> layer != 0; ++layer) {
        if (layer == layers.size()) layers.emplace_back();
        if (((code >> layer) & 1) != 0) layers[layer].push_back(cell);
      }
    }
    shortest.consider(layers, box_of(cells));
  }
  return shortest.apgcode(std::ssize(phases), moves, phases.front().population());
}

std::string oversized_code(std::int64_t period, bool moves, const Count& population) {
  return "ov_" + kind_of(period, moves, population);
}

}  // namespace life::objects
