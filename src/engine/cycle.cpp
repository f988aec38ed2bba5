#include "life/cycle.h"

#include <utility>

#include "engine/cycle_search.h"
#include "pattern/quadtree.h"
#include "system/memory.h"

namespace life {
namespace {

/// A Simulation, with the methods that CycleSearch needs.
struct LocalRun {
  [[nodiscard]] Count generation() const { return simulation.generation(); }
  void advance(const Count& generations, const Watch& watch) const {
    simulation.advance(generations, watch);
  }
  [[nodiscard]] World now() const {
    World world = simulation.world();
    const double needed =
        repeat_search_memory(static_cast<double>(quadtree::bytes_held(world.pattern)));
    if (needed > static_cast<double>(memory))
      throw MemoryLimitError("the search for a repeat", needed, memory);
    return world;
  }
  [[nodiscard]] Pattern fingerprint() const { return now().pattern; }
  void restart(World world) const { simulation.restart(std::move(world)); }

  static bool is_dead(const World& world) {
    return world.pattern.empty() && !world.rule.births_from_nothing();
  }
  static bool are_alike(const World& a, const World& b) {
    return NormalisedPattern(a.pattern, a.grid).cells == NormalisedPattern(b.pattern, b.grid).cells;
  }

  Simulation& simulation;
  std::uint64_t memory;
};

}  // namespace

std::optional<Cycle> advance_until_repeat(Simulation& simulation, const Count& limit,
                                          const Watch& watch, std::optional<std::uint64_t> memory) {
  LocalRun run{simulation, platform::memory_limit(memory)};
  return CycleSearch(run, run.now(), limit, watch).run();
}

}  // namespace life
