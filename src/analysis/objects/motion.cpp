#include "analysis/objects/motion.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <tuple>
#include <utility>

namespace life::objects {
namespace {

constexpr std::int64_t radius = 3;
constexpr std::size_t max_shifts = 24;

Word bit_for(Offset offset) {
  return Word{1} << (((offset.dy + radius) * ((2 * radius) + 1)) + offset.dx + radius);
}

/// Returns each shift that a part with the shifts `b` may have, relative to a part with the shifts
/// `a`.
std::vector<Offset> relative_shifts(ShiftSet a, ShiftSet b, std::span<const Offset> shifts) {
  std::vector<Offset> relative;
  for (std::size_t i = 0; i < shifts.size(); ++i) {
    for (std::size_t j = 0; j < shifts.size(); ++j) {
      if (((a >> i) & (b >> j) & 1) != 0)
        relative.push_back({shifts[j].dx - shifts[i].dx, shifts[j].dy - shifts[i].dy});
    }
  }
  return relative;
}

/// Returns the directions in which none of the shifts goes backwards. It tries the axes, and the
/// directions at right angles to each shift.
std::vector<Offset> safe_directions(const std::vector<Offset>& shifts) {
  std::vector<Offset> directions{{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  for (const auto [dx, dy] : shifts) directions.insert(directions.end(), {{dy, -dx}, {-dy, dx}});
  std::erase_if(directions, [&](Offset way) {
    return std::ranges::any_of(
        shifts, [&](Offset shift) { return (way.dx * shift.dx) + (way.dy * shift.dy) < 0; });
  });
  return directions;
}

/// Whether all of `b` lies beyond all of `a`, in the direction `way`.
bool is_beyond(Box a, Box b, Offset way) {
  constexpr std::int64_t room_to_move = 4;  // Cells may stray this far within a period.
  const auto least = [](std::int64_t factor, std::int64_t low, std::int64_t high) {
    return static_cast<double>(factor) *
           static_cast<double>(factor > 0 ? low - room_to_move : high + room_to_move);
  };
  return least(way.dx, b.x - a.right(), b.right() - a.x) +
             least(way.dy, b.y - a.bottom(), b.bottom() - a.y) >
         0;
}

}  // namespace

IndexedGeneration::IndexedGeneration(Cells live)
    : cells_(std::move(live)), squares_(cells_.size()) {
  for_each_near_pair(cells_, radius, [&](std::size_t a, std::size_t b) {
    squares_[a] |= bit_for(cells_[b] - cells_[a]);
    squares_[b] |= bit_for(cells_[a] - cells_[b]);
  });
  for (std::size_t i = 0; i < cells_.size(); ++i) square_at_.emplace(cells_[i], squares_[i]);
}

bool IndexedGeneration::goes_with(std::size_t cell, Offset shift,
                                  const IndexedGeneration& earlier) const {
  const auto origin = earlier.square_at_.find(cells_[cell] + Offset{-shift.dx, -shift.dy});
  return origin != earlier.square_at_.end() && origin->second == squares_[cell];
}

std::vector<Offset> IndexedGeneration::shifts_for(std::size_t cell,
                                                  const IndexedGeneration& earlier,
                                                  std::int64_t reach) const {
  std::vector<Offset> shifts;
  for (std::size_t i = 0; i < earlier.cells_.size(); ++i) {
    const Offset shift = cells_[cell] - earlier.cells_[i];
    if (earlier.squares_[i] == squares_[cell] &&
        std::max(std::abs(shift.dx), std::abs(shift.dy)) <= reach)
      shifts.push_back(shift);
  }
  return shifts;
}

// This is a greedy set cover. For the first cell that has no shift yet, it adds the shift that
// serves the most other such cells.
std::optional<std::vector<Offset>> find_shifts(const IndexedGeneration& earlier,
                                               const IndexedGeneration& later,
                                               std::int64_t generations) {
  std::vector<std::size_t> all(later.cells().size());
  std::iota(all.begin(), all.end(), 0);
  std::vector<std::size_t> left = all;
  const auto served = [&](const std::vector<std::size_t>& cells, Offset shift) {
    return std::ranges::count_if(
        cells, [&](std::size_t cell) { return later.goes_with(cell, shift, earlier); });
  };
  std::vector<Offset> shifts{Offset{}};
  while (true) {
    std::erase_if(left,
                  [&](std::size_t cell) { return later.goes_with(cell, shifts.back(), earlier); });
    if (left.empty()) return shifts;
    const std::vector<Offset> candidates = later.shifts_for(left.front(), earlier, generations);
    if (candidates.empty() || shifts.size() == max_shifts) return std::nullopt;
    std::tuple<std::ptrdiff_t, std::ptrdiff_t, std::int64_t> best;
    shifts.emplace_back();
    for (const Offset shift : candidates) {
      const std::ptrdiff_t newly = served(left, shift);
      if (newly < std::get<0>(best)) continue;
      const std::tuple merit{newly, served(all, shift), -std::abs(shift.dx) - std::abs(shift.dy)};
      if (merit <= best) continue;
      best = merit;
      shifts.back() = shift;
    }
  }
}

std::vector<ShiftSet> shifts_taken(const IndexedGeneration& earlier, const IndexedGeneration& later,
                                   std::span<const Offset> shifts) {
  std::vector<ShiftSet> taken(later.cells().size());
  for (std::size_t cell = 0; cell < taken.size(); ++cell) {
    for (std::size_t i = 0; i < shifts.size(); ++i)
      taken[cell] |= ShiftSet{later.goes_with(cell, shifts[i], earlier)} << i;
  }
  return taken;
}

bool may_collide(const Cells& cells, std::span<const ShiftSet> taken,
                 std::span<const Offset> shifts) {
  constexpr int patch_bits = 4;
  std::map<ShiftSet, std::map<Cell, Box>> patches;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Box cell{cells[i].x, cells[i].y, 1, 1};
    Box& patch = patches[taken[i]]
                     .try_emplace({cell.x >> patch_bits, cell.y >> patch_bits}, cell)
                     .first->second;
    patch = enclosing(patch, cell);
  }
  const auto any_meet = [](const auto& these, const auto& those, const std::vector<Offset>& ways) {
    return std::ranges::any_of(these, [&](const auto& a) {
      return std::ranges::any_of(those, [&](const auto& b) {
        return std::ranges::none_of(ways,
                                    [&](Offset way) { return is_beyond(a.second, b.second, way); });
      });
    });
  };
  for (const auto& [a, these] : patches) {
    for (const auto& [b, those] : patches) {
      if (a < b && (a & b) == 0 &&
          any_meet(these, those, safe_directions(relative_shifts(a, b, shifts))))
        return true;
    }
  }
  return false;
}

}  // namespace life::objects
