#include "life/cycle.h"

#include <utility>

#include "engine/cycle_search.h"
#include "pattern/quadtree.h"
#include "system/memory.h"
#include "world/live_cells.h"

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
  [[nodiscard]] Pattern fingerprint() const { return compared_cells(now()); }
  void restart(World world) const { simulation.restart(std::move(world)); }

  [[nodiscard]] bool is_dead(const World& world) const {
    return compared_cells(world).empty() && !world.rule.births_from_nothing();
  }
  [[nodiscard]] bool are_alike(const World& a, const World& b) const {
    const Lattice lattice = lattice_of(a.rule);
    return NormalisedPattern(compared_cells(a), a.grid, lattice).cells ==
           NormalisedPattern(compared_cells(b), b.grid, lattice).cells;
  }
  [[nodiscard]] Pattern compared_cells(const World& world) const {
    return ignores_marks ? counted_cells(world.pattern, Counted::odd_states) : world.pattern;
  }

  Simulation& simulation;
  std::uint64_t memory = 0;
  bool ignores_marks = false;
};

// Under a rule that alternates, the search finds only even periods, because it must see the rule
// repeat too. The cells alone may repeat twice as often, as a still life does. If so, this halves
// the cycle, and takes the simulation back by that half.
void halve_if_cells_allow(Cycle& cycle, const World& start, LocalRun& run, const Watch& watch) {
  const Count half = cycle.period / 2;
  const Offset shift{cycle.shift.dx / 2, cycle.shift.dy / 2};
  if (half % 2 == 0 || cycle.shift != Offset{2 * shift.dx, 2 * shift.dy}) return;
  const auto after = [&](const World& from, const Count& generations) {
    run.restart(from);
    if (run.simulation.advance(generations, {watch.stop}) < generations)
      throw Cancelled("the search for a repeat was stopped");
    return run.now();
  };
  const World end = run.now();
  World first = after(start, cycle.settles_at - start.generation);
  const World middle = after(first, half);
  for (World second = middle; first.generation < middle.generation;) {
    if (run.compared_cells(first).translated(shift) != run.compared_cells(second)) {
      run.restart(end);
      return;
    }
    first = after(first, 1);
    second = after(second, 1);
  }
  cycle = {cycle.settles_at, half, shift};
  run.restart(run.is_dead(end) ? end : middle);
}

}  // namespace

std::optional<Cycle> advance_until_repeat(Simulation& simulation, const Count& limit,
                                          const Watch& watch, std::optional<std::uint64_t> memory) {
  LocalRun run{simulation, platform::memory_limit(memory)};
  const World start = run.now();
  run.ignores_marks = without_marks(start).has_value();
  std::optional<Cycle> cycle = CycleSearch(run, start, limit, watch).run();
  if (cycle && alternates(start) && !start.background_blinks())
    halve_if_cells_allow(*cycle, start, run, watch);
  return cycle;
}

}  // namespace life
