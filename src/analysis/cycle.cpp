#include "life/cycle.h"

#include <utility>

#include "analysis/cycle_search.h"

namespace life {
namespace {

struct LocalRun {
  [[nodiscard]] Count generation() const { return simulation.generation(); }
  void advance(const Count& generations, const Watch& watch) const {
    simulation.advance(generations, watch);
  }
  [[nodiscard]] World now() const { return simulation.world(); }
  [[nodiscard]] Pattern look() const { return now().pattern; }
  void restart(World world) const { simulation.restart(std::move(world)); }

  static bool is_dead(const World& world) {
    return world.pattern.empty() && !world.rule.births_from_nothing();
  }
  static bool are_alike(const World& a, const World& b) {
    return Shape(a.pattern, a.grid).cells == Shape(b.pattern, b.grid).cells;
  }

  Simulation& simulation;
};

}  // namespace

std::optional<Cycle> advance_until_repeat(Simulation& simulation, const Count& limit,
                                          const Watch& watch) {
  LocalRun run{simulation};
  return CycleSearch(run, run.now(), limit, watch).run();
}

}  // namespace life
