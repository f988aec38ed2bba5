#include "engine/hash/stream/drift.h"

#include <bit>

namespace life::hash {
namespace {

bool shifts_wholly(const Tile& cells, const Tile& later, Offset shift) {
  constexpr Word within_rim = low_bits(word_bits - drift_period) & ~low_bits(drift_period);
  for (std::size_t y = drift_period; y < word_bits - drift_period; ++y) {
    const auto from = static_cast<std::size_t>(static_cast<std::int64_t>(y) - shift.dy);
    const Word shifted = std::rotl(cells[from], static_cast<int>(shift.dx));
    if (((later[y] ^ shifted) & within_rim) != 0) return false;
  }
  return true;
}

}  // namespace

Drift DriftFinder::drift_of(const Tile& cells) const {
  const Tile later = advanced(cells, drift_period);
  Drift drift{0, 0};
  for (Axes axis = 1; const auto [dx, dy] : southbound_shifts) {
    if (shifts_wholly(cells, later, {dx, dy})) drift.southbound |= axis;
    if (shifts_wholly(cells, later, {-dx, -dy})) drift.northbound |= axis;
    axis *= 2;
  }
  return drift;
}

Leaf centre_of(const Tile& cells) {
  constexpr std::size_t margin = leaf_side / 2;
  Leaf centre{};
  for (std::size_t y = 0; y < leaf_side; ++y)
    centre.rows[y] = static_cast<std::uint32_t>(cells[margin + y] >> margin);
  return centre;
}

}  // namespace life::hash
