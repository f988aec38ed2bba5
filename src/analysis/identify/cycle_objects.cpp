#include "analysis/identify/cycle_objects.h"

#include <algorithm>

#include "analysis/objects/ash.h"
#include "analysis/objects/separation.h"
#include "base/bits.h"
#include "pattern/pattern_edit.h"

namespace life {
namespace {

using namespace objects;

/// Returns the pattern's cells. On a torus, it adds enough of the surrounding copies to complete
/// the objects that cross an edge.
Cells unrolled(const Pattern& pattern, const Grid& grid) {
  if (grid.edges() != Edges::wrap) return pattern.cells();
  constexpr std::int64_t margin = 96;
  const auto [width, height] = grid.size();
  Pattern tiled = pattern;
  for (const Offset copy : {Offset{width, 0}, Offset{0, height}})
    tiled =
        overlaid(tiled, overlaid(tiled.translated(copy), tiled.translated({-copy.dx, -copy.dy})));
  const Box box = grid.box();
  if (!grid.is_finite()) return tiled.cells();
  return tiled
      .clipped({box.x - margin, box.y - margin, width + (2 * margin), height + (2 * margin)})
      .cells();
}

/// Returns the cell of a torus or a tube that a position beyond its edges stands for.
Cell wrapped(Cell cell, const Grid& grid) {
  if (grid.edges() != Edges::wrap) return cell;
  const Box box = grid.box();
  return {grid.size().width == 0 ? cell.x : box.x + floor_mod(cell.x - box.x, box.width),
          grid.size().height == 0 ? cell.y : box.y + floor_mod(cell.y - box.y, box.height)};
}

std::int64_t population_of(const Ash& ash, std::int64_t generation) {
  std::int64_t population = 0;
  for (const PlacedObject& placed : ash) {
    const Object& object = *placed.object;
    population += std::ssize(object.phases[static_cast<std::size_t>(generation % object.period())]);
  }
  return population;
}

class ObjectFinder {
 public:
  ObjectFinder(Identity& identity, Simulation& simulation, const Cycle& cycle, ObjectCache& cache,
               const Watch& watch)
      : identity_(identity),
        simulation_(simulation),
        world_(simulation.world()),
        period_(cycle.period.to_int64().value_or(0)),
        shift_(cycle.shift),
        cache_(cache),
        watch_(watch),
        can_follow_(world_.pattern.population() * period_ <= max_cells_followed) {}

  void find() {
    if (world_.grid.is_plane()) {
      find_on_plane();
    } else if (can_follow_) {
      count(objects_on_grid());
    }
  }

 private:
  void count(const Ash& ash) {
    cache_.count(ash, identity_.objects);
    identity_.unnamed_cells -= population_of(ash, 0);
  }

  void find_on_plane() {
    const Cells cells = world_.pattern.cells();
    std::optional<std::vector<Cells>> parts;
    if (can_follow_) parts = periodic_parts(cells, period_, shift_, cache_.rule(), cache_.budget());
    if (!parts) {
      // A long period may be only the least common multiple of several short ones.
      count(settled_ash(cells, cache_, period_).value_or(Ash{}));
      return;
    }
    for (const Cells& part : *parts) {
      const Object* object = cache_.find(part, period_).object;
      const std::string code = object != nullptr
                                   ? cache_.apgcode(*object)
                                   : oversized_code(parts->size() == 1 ? period_ : period_of(part),
                                                    shift_ != Offset{}, part.size());
      ++identity_.objects[code];
    }
    identity_.unnamed_cells = 0;
  }

  std::int64_t period_of(const Cells& part) {
    simulation_.restart({.pattern = Pattern(part), .rule = world_.rule});
    const std::optional<Cycle> cycle =
        advance_until_repeat(simulation_, period_, watch_, cache_.budget().memory);
    return cycle ? cycle->period.to_int64().value_or(period_) : period_;
  }

  /// Returns the objects on a bounded grid that behave there just as they would on the plane.
  Ash objects_on_grid() {
    constexpr std::int64_t longest_period = 240;
    // On a tiny torus, the whole pattern may repeat sooner than a glider does.
    constexpr std::int64_t glider_period = 4;
    Ash ash = objects_among(unrolled(world_.pattern, world_.grid), cache_,
                            std::min(period_, longest_period) + glider_period);
    const Box box = world_.grid.box();
    std::erase_if(ash, [&](const PlacedObject& placed) {
      return !box.contains(Cell{} + placed.offset) || placed.hull().width > box.width ||
             placed.hull().height > box.height;
    });
    if (accounts_for_population(ash)) return ash;

    // Something else is there, so a spaceship may be a signal that is made and then destroyed.
    std::erase_if(ash, [](const PlacedObject& placed) { return placed.object->moves(); });
    if (simulation_.generation() != world_.generation) simulation_.restart(world_);
    for (std::int64_t generation = 1; generation <= period_ && !ash.empty(); ++generation) {
      step();
      const Pattern now = simulation_.world().pattern;
      std::erase_if(ash, [&](const PlacedObject& placed) {
        return std::ranges::any_of(placed.at(generation), [&](Cell cell) {
          return now.state_at(wrapped(cell, world_.grid)) == 0;
        });
      });
    }
    return ash;
  }

  /// Whether the objects, each run alone, have the grid's population in every generation.
  bool accounts_for_population(const Ash& ash) {
    for (std::int64_t generation = 0; generation < period_; ++generation) {
      if (generation > 0) step();
      if (simulation_.population() != population_of(ash, generation)) return false;
    }
    return true;
  }

  void step() {
    if (watch_.stop.stop_requested() || simulation_.advance(1) < 1)
      throw Cancelled("the search was stopped");
  }

  Identity& identity_;
  Simulation& simulation_;
  World world_;
  std::int64_t period_;
  Offset shift_;
  ObjectCache& cache_;
  const Watch& watch_;
  bool can_follow_;  // Whether there is time to look at every generation of the period.
};

}  // namespace

void name_objects(Identity& identity, Simulation& simulation, const Cycle& cycle,
                  ObjectCache& cache, const Watch& watch) {
  ObjectFinder(identity, simulation, cycle, cache, watch).find();
}

}  // namespace life
