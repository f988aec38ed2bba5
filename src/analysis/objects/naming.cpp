// Finds an object's apgcode, which is the shortest encoding among all its phases and orientations.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analysis/objects/object.h"
#include "format/simple/apgcode.h"

namespace life::objects {
namespace {

constexpr unsigned orientations = 8;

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

Orientations symmetries_of(const Rule::Table& rule) {
  Orientations symmetries;
  for (unsigned orientation = 0; orientation < orientations; ++orientation)
    symmetries[orientation] = is_symmetry_of(rule, orientation);
  return symmetries;
}

std::string apgcode_of(const Object& object, Orientations symmetries) {
  // This is apgsearch's limit, and includes a border of one cell.
  constexpr std::int64_t largest_area = 5000;
  std::string best;
  for (const Cells& phase : object.phases) {
    const Box box = box_of(phase);
    if (box.width + 2 > largest_area / (box.height + 2)) continue;
    for (unsigned orientation = 0; orientation < orientations; ++orientation) {
      if (!symmetries[orientation]) continue;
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
