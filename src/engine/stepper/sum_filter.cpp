#include "engine/stepper/sum_filter.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <map>
#include <utility>

namespace life {
namespace {

// A running sum in one of these directions adds the value at that offset.
constexpr Offset west{-1, 0};
constexpr Offset north{0, -1};
constexpr Offset north_west{-1, -1};
constexpr Offset north_east{1, -1};

/// The directions that are worth trying, and the neighbourhoods that each choice suits.
const std::vector<std::vector<Offset>> choices{
    {north},                                // small squares
    {west},                                 // rows of different lengths
    {west, north},                          // squares, circles and crosses
    {north_west, north_east},               // diamonds and saltires
    {west, north, north_west},              // hexagons
    {west, north_west, north_east},         // triangles
    {west, north, north_west, north_east},  // stars
    {{0, -2}},                              // checkerboards
    {west, west, north, north},             // Gaussian weights
};

/// Returns the taps that give the same sum, if they are applied to running sums in this direction.
std::vector<Tap> differenced(const std::vector<Tap>& taps, Offset direction) {
  const auto in_reading_order = [](const Tap& tap) { return Cell{} + tap.offset; };
  std::vector<Tap> behind = taps;
  for (Tap& tap : behind) tap = {(Cell{} + tap.offset + direction) - Cell{}, -tap.factor};
  std::vector<Tap> both;
  both.reserve(2 * taps.size());
  std::ranges::merge(taps, behind, std::back_inserter(both), {}, in_reading_order,
                     in_reading_order);

  std::vector<Tap> combined;
  for (const Tap& tap : both) {
    if (combined.empty() || combined.back().offset != tap.offset) {
      combined.push_back(tap);
    } else {
      combined.back().factor += tap.factor;
      if (combined.back().factor == 0) combined.pop_back();
    }
  }
  return combined;
}

}  // namespace

std::size_t SumFilter::cost() const {
  constexpr std::size_t cost_of_row_sum = 8;
  const auto multiplies =
      std::ranges::count_if(taps, [](const Tap& tap) { return std::abs(tap.factor) > 1; });
  return (cost_of_row_sum * static_cast<std::size_t>(row_sums)) + (2 * feedback.size()) +
         taps.size() + static_cast<std::size_t>(multiplies);
}

SumFilter filter_for(const Weights& weights) {
  std::vector<Tap> plain;
  weights.for_each_offset([&](Offset offset) {
    if (weights[offset] != 0) plain.push_back({offset, weights[offset]});
  });
  // Many choices begin with the same direction, and the first difference takes the most time.
  std::map<Cell, std::vector<Tap>> first_differences;
  SumFilter best{.taps = plain};
  for (const std::vector<Offset>& directions : choices) {
    const auto [first, is_new] = first_differences.try_emplace(Cell{} + directions.front());
    if (is_new) first->second = differenced(plain, directions.front());

    SumFilter filter{.feedback = {{{}, -1}}, .taps = first->second};
    for (const Offset& direction : directions) {
      if (&direction != &directions.front()) filter.taps = differenced(filter.taps, direction);
      if (direction == west) {
        ++filter.row_sums;
      } else {
        filter.feedback = differenced(filter.feedback, direction);
      }
    }
    filter.feedback.pop_back();  // This is the value itself.
    if (filter.cost() < best.cost()) best = std::move(filter);
  }
  return best;
}

}  // namespace life
