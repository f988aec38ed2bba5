// A soup is run in strides of 24 generations until its population repeats, and then objects/ash.h
// decides whether it has settled. Nearly half of the stepping would be spent on gliders that have
// escaped. So a spaceship that nothing can reach within a stride is taken out and moved by
// arithmetic, and is put back as soon as anything could reach it.
#include "analysis/census/soup_runner.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "analysis/objects/population_period.h"
#include "analysis/objects/settling.h"

namespace life {
namespace {

using namespace objects;

/// The generations between looks at the soup. It is a multiple of all common periods.
constexpr int stride = 24;

Offset shift_per_stride(const Object& ship) {
  return {ship.shift.dx * stride / ship.period(), ship.shift.dy * stride / ship.period()};
}

/// Returns the box outside which no cell can affect the ship during the next stride, even at the
/// speed of light, which is one cell a generation.
Box danger_zone(const PlacedObject& ship, std::int64_t spare = 0) {
  const Box from = ship.hull();
  const auto [dx, dy] = shift_per_stride(*ship.object);
  const Box way = enclosing(from, {from.x + dx, from.y + dy, from.width, from.height});
  const std::int64_t reach = stride + interaction_range + spare;
  return {way.x - reach, way.y - reach, way.width + (2 * reach), way.height + (2 * reach)};
}

/// Returns a box of whole blocks of the sparse engine that holds the given one.
Box blocks_around(Box box) {
  const auto down = [](std::int64_t at) { return at - floor_mod(at, sparse::block_side); };
  const Cell corner{down(box.x), down(box.y)};
  return {corner.x, corner.y, down(box.right()) + sparse::block_side - corner.x,
          down(box.bottom()) + sparse::block_side - corner.y};
}

}  // namespace

std::optional<Ash> SoupRunner::settle(const Cells& soup) {
  constexpr std::size_t max_strides = (1 << 15) / stride;
  constexpr std::int64_t max_cells = 20'000;
  stepper_.clear();
  if (!soup.empty()) flip(placed(soup));
  escaped_ships_.clear();
  populations_.clear();

  std::size_t next_try = 0;
  for (std::int64_t tries = 0; populations_.size() < max_strides;) {
    populations_.push_back(advance());
    if (populations_.back() > max_cells || is_replicating()) break;
    const std::optional<std::size_t> strides =
        populations_.size() < next_try ? std::nullopt : steady_period(populations_, 2);
    if (!strides) continue;
    // The last try may have failed because the cells have a longer period than the population, or
    // because a collision is still to come. So each try allows a longer period, and waits longer.
    ++tries;
    const std::int64_t longest =
        static_cast<std::int64_t>(*strides) * stride * std::min<std::int64_t>(tries, 8);
    if (std::optional<Ash> settled = ash(longest)) return settled;
    next_try = populations_.size() + static_cast<std::size_t>(2 * tries * tries);
  }
  return std::nullopt;
}

Cells SoupRunner::placed(const Cells& soup) {
  // The soup is put in the middle of one of the sparse engine's blocks, which most soups then never
  // leave.
  constexpr std::int64_t inset = (sparse::block_side / 2) - 8;
  return moved(soup, {inset, inset});
}

std::int64_t SoupRunner::generation() const { return std::ssize(populations_) * stride; }

std::int64_t SoupRunner::unsettled_until(const Ash& ash) const {
  std::int64_t seen = generation();
  while (seen > 0 && populations_[static_cast<std::size_t>(seen / stride) - 1] ==
                         population_of(ash, seen - generation()))
    seen -= stride;
  return seen;
}

bool SoupRunner::is_replicating() const {
  constexpr std::int64_t min_cells = 4000;
  return populations_.back() > min_cells && has_replicated(populations_);
}

Cells SoupRunner::cells() const {
  Cells cells = cells_of(escaped_ships_, 0);
  stepper_.for_each_tile_within(everywhere,
                                [&](Cell corner, const sparse::SoupStepper::Rows& rows) {
                                  for (Word row : rows) {
                                    for (; row != 0; row &= row - 1)
                                      cells.push_back(corner + Offset{std::countr_zero(row), 0});
                                    ++corner.y;
                                  }
                                });
  std::ranges::sort(cells);
  return cells;
}

void SoupRunner::flip(const Cells& cells) { stepper_.flip(cells, box_of(cells)); }

/// Gives the scanner the cells of some whole blocks.
void SoupRunner::scan(Box blocks) {
  scanner_.reset(blocks);
  stepper_.for_each_tile_within(blocks,
                                [&](Cell corner, const auto& rows) { scanner_.add(corner, rows); });
}

// Usually each group of cells is small and is an object by itself, and no cell need be listed.
std::optional<Ash> SoupRunner::ash(std::int64_t longest_period) {
  constexpr std::int64_t longest_side = 2048;
  if (std::max(extent_.width, extent_.height) <= longest_side) {
    Ash groups = escaped_ships_;
    scan(extent_);
    while (const PackedGroup* group = scanner_.next()) {
      groups.push_back(cache_.find(*group, longest_period));
      if (groups.back().object == nullptr) return settled_ash(cells(), cache_, longest_period);
    }
    if (scanner_.is_finished()) return settled_ash(std::move(groups), cache_, longest_period);
  }
  return settled_ash(cells(), cache_, longest_period);
}

/// Advances by one stride, and returns the population with the escaped ships included.
std::int64_t SoupRunner::advance() {
  stepper_.advance(stride);
  const sparse::SoupStepper::Summary& summary = stepper_.survey();
  std::int64_t population = summary.population;
  for (PlacedObject& ship : escaped_ships_) {
    const auto [dx, dy] = shift_per_stride(*ship.object);
    ship.offset = {ship.offset.dx + dx, ship.offset.dy + dy};
    population += std::ssize(ship.object->phases.front());
  }
  extent_ = summary.extent;
  bring_back_threatened();
  constexpr std::size_t strides_between_searches = 4;
  if (populations_.size() % strides_between_searches != strides_between_searches - 1)
    return population;
  for (const Box area : summary.strays) {
    scan(area);
    while (const PackedGroup* group = scanner_.next()) set_aside(cache_.recall(*group));
  }
  return population;
}

void SoupRunner::bring_back_threatened() {
  const auto is_threatened = [&](const PlacedObject& ship) {
    const Box zone = intersection(danger_zone(ship), extent_);
    return !zone.empty() && stepper_.population(zone) > 0;
  };
  // A ship that has been put back may threaten another, so the search starts again each time.
  for (auto ship = std::ranges::find_if(escaped_ships_, is_threatened);
       ship != escaped_ships_.end(); ship = std::ranges::find_if(escaped_ships_, is_threatened)) {
    flip(ship->at(0));
    extent_ = enclosing(extent_, blocks_around(ship->hull()));
    escaped_ships_.erase(ship);
  }
}

/// Takes an object out of the stepper, if it is a spaceship that nothing is about to reach. Only
/// ships that earlier soups have left are recognised, which affects the speed but not the ash.
void SoupRunner::set_aside(const PlacedObject& ship) {
  // This extra margin keeps the ship from being put straight back.
  constexpr std::int64_t spare = 4;
  if (ship.object == nullptr || !ship.object->moves() || stride % ship.object->period() != 0 ||
      stepper_.population(danger_zone(ship, spare)) != std::ssize(ship.object->phases.front()))
    return;
  if (std::ranges::any_of(escaped_ships_, [&](const PlacedObject& other) {
        return may_meet(ship.course(), other.course());
      }))
    return;
  flip(ship.at(0));
  escaped_ships_.push_back(ship);
}

}  // namespace life
