// A soup is run in legs, until its population repeats; then ash.h decides. Nearly half of the
// stepping would go on gliders that have escaped, so a spaceship that nothing can reach within a
// leg is taken out and moved by arithmetic. It is put back as soon as anything could.
#include "analysis/census/soup_runner.h"

#include <algorithm>

#include "analysis/objects/rhythm.h"

namespace life {
namespace {

using namespace objects;

/// Generations; a multiple of all common periods.
constexpr int leg = 24;

Offset shift_in_a_leg(const Object& ship) {
  return {ship.shift.dx * leg / ship.period(), ship.shift.dy * leg / ship.period()};
}

/// A cell outside this cannot affect the ship during the next leg, even at the speed of light.
Box danger_zone(const Placed& ship, std::int64_t spare = 0) {
  const Box from = ship.hull();
  const auto [dx, dy] = shift_in_a_leg(*ship.object);
  const Box way = enclosing(from, {from.x + dx, from.y + dy, from.width, from.height});
  const std::int64_t reach = leg + reach_of_a_cell + spare;
  return {way.x - reach, way.y - reach, way.width + (2 * reach), way.height + (2 * reach)};
}

}  // namespace

std::optional<Ash> SoupRunner::settle(const Cells& soup) {
  constexpr std::size_t most_legs = (1 << 15) / leg;
  constexpr std::int64_t most_cells = 20'000;
  // In the middle of a block, which most soups then never leave.
  constexpr std::int64_t inset = (sparse::block_side / 2) - 8;
  stepper_.clear();
  stepper_.flip(moved(soup, {inset, inset}));
  escapees_.clear();
  populations_.clear();

  std::size_t next_try = 0;
  for (std::int64_t tries = 0; populations_.size() < most_legs;) {
    populations_.push_back(advance());
    if (populations_.back() > most_cells || is_replicating()) break;
    const std::optional<std::size_t> legs =
        populations_.size() < next_try ? std::nullopt : steady_period(populations_, 2);
    if (!legs) continue;
    // A failure may be a period that is longer than the population's, or a collision to come.
    ++tries;
    const std::int64_t longest =
        static_cast<std::int64_t>(*legs) * leg * std::min<std::int64_t>(tries, 8);
    if (std::optional<Ash> ash = settled_ash(cells(), catalogue_, longest)) return ash;
    next_try = populations_.size() + static_cast<std::size_t>(2 * tries * tries);
  }
  return std::nullopt;
}

bool SoupRunner::is_replicating() const {
  constexpr std::int64_t least_cells = 4000;
  return populations_.back() > least_cells && has_replicated(populations_);
}

Cells SoupRunner::cells() const {
  return escapees_.empty() ? stepper_.cells() : united(stepper_.cells(), cells_of(escapees_, 0));
}

/// Returns the population.
std::int64_t SoupRunner::advance() {
  stepper_.advance(leg);
  const sparse::SoupStepper::Survey& survey = stepper_.survey();
  std::int64_t population = survey.population;
  for (Placed& ship : escapees_) {
    const auto [dx, dy] = shift_in_a_leg(*ship.object);
    ship.offset = {ship.offset.dx + dx, ship.offset.dy + dy};
    population += std::ssize(ship.object->phases.front());
  }
  bring_back_threatened(survey.extent);
  constexpr std::size_t legs_between_searches = 4;
  if (populations_.size() % legs_between_searches != legs_between_searches - 1) return population;
  for (const Box area : survey.strays) {
    for (const Cells& group : groups_of(stepper_.cells(area))) set_aside(group);
  }
  return population;
}

void SoupRunner::bring_back_threatened(Box extent) {
  const auto is_threatened = [&](const Placed& ship) {
    const Box zone = intersection(danger_zone(ship), extent);
    return !zone.empty() && !stepper_.cells(zone).empty();
  };
  // One that is back may threaten another.
  for (auto ship = std::ranges::find_if(escapees_, is_threatened); ship != escapees_.end();
       ship = std::ranges::find_if(escapees_, is_threatened)) {
    stepper_.flip(ship->at(0));
    extent = enclosing(extent, ship->hull());
    escapees_.erase(ship);
  }
}

void SoupRunner::set_aside(const Cells& group) {
  constexpr std::int64_t longest_period = 4;
  constexpr std::int64_t spare = 4;        // so that it does not come straight back
  constexpr std::size_t fewest_cells = 5;  // smaller ships are rare, and smaller scraps common
  const Placed ship =
      group.size() < fewest_cells ? Placed{} : catalogue_.find(group, longest_period);
  if (ship.object == nullptr || !ship.object->moves() ||
      stepper_.cells(danger_zone(ship, spare)) != group)
    return;
  if (std::ranges::any_of(escapees_, [&](const Placed& other) { return may_meet(ship, other); }))
    return;
  stepper_.flip(group);
  escapees_.push_back(ship);
}

}  // namespace life
