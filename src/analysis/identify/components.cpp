// Dividing a pattern into its objects as they are now, and naming one object.
#include <algorithm>
#include <iterator>

#include "analysis/identify/fate.h"
#include "analysis/identify/fate_search.h"
#include "life/error.h"
#include "pattern/pattern_builder.h"
#include "pattern/pattern_edit.h"
#include "system/memory.h"

namespace life {
namespace {

using namespace objects;

/// Adds the objects of short periods to `parts`, and returns the other cells.
Cells take_usual_objects(const Cells& cells, ObjectCache* cache, std::vector<Cells>& parts) {
  // Most groups of an unsettled pattern are in no object, so the search for their pieces is short.
  constexpr std::int64_t widest_gap = 8;
  if (cache == nullptr) return cells;
  const Ash ash = objects_among(cells, *cache, usual_longest_period, widest_gap);
  for (const PlacedObject& whole : ash) {
    for (const Part& part : cache->parts(*whole.object))
      parts.push_back(moved(part.placed.at(0), whole.offset));
  }
  Cells others;
  std::ranges::set_difference(cells, cells_of(ash, 0), std::back_inserter(others));
  return others;
}

/// Returns the cells of each object, and then those of each other group.
std::vector<Cells> divided(Pattern pattern, ObjectKnowledge& known) {
  std::vector<Cells> parts;
  if (take_usual_objects(pattern.cells(), known.cache.get(), parts).empty()) return parts;

  // The other cells may belong to objects with long periods, as may some that looked like objects.
  parts.clear();
  const auto take = [&](const std::vector<Member>& members) {
    for (const Member& member : members) {
      for (const NamedObject& object : known.collections.objects_of(member))
        parts.push_back(object.cells.cells());
      pattern = without(pattern, member.cells);
    }
  };
  constexpr std::int64_t longest_period = 1024;
  take(known.collections.find(pattern, longest_period).value_or(Collection{}));
  // A long run shows the whole of each object, and a short one sees it before anything hits it.
  for (std::int64_t run = longest_period; run > usual_longest_period && !pattern.empty(); run /= 4)
    take(known.collections.repeating_clusters(pattern, run));
  const Cells others = take_usual_objects(pattern.cells(), known.cache.get(), parts);
  std::ranges::move(groups_of(others), std::back_inserter(parts));
  return parts;
}

}  // namespace

std::vector<Pattern> components(const World& world, const Watch& watch) {
  if (!world.grid.is_plane() || !world.rule.runnable() || !has_objects(world.rule))
    throw InputError(
        "objects are told apart only on the plane, under a 3x3 rule without B0, such as B3/S23");
  constexpr double bytes_per_cell = 3 * sizeof(Cell);
  constexpr double bytes_per_part = 2048;
  const std::uint64_t memory = platform::memory_limit({});
  platform::require_memory("dividing the pattern into objects",
                           bytes_per_cell * world.pattern.population().to_double());
  ObjectKnowledge known(world.rule, {.memory = memory / 2}, {memory / 2, watch.stop}, watch);
  std::vector<Cells> parts = divided(world.pattern, known);
  std::ranges::sort(parts);

  platform::require_memory("the pattern's objects",
                           bytes_per_part * static_cast<double>(parts.size()));
  std::vector<Pattern> patterns;
  for (const Cells& part : parts) {
    PatternBuilder builder;
    for (const Cell cell : part) builder.add({cell, 1, world.pattern.state_at(cell)});
    patterns.push_back(std::move(builder).build());
  }
  return patterns;
}

std::string apgcode_of(const World& world, const Watch& watch) {
  constexpr std::int64_t few_cells = 1000;
  constexpr std::int64_t limit = 1 << 15;
  if (world.pattern.empty() && !world.rule.births_from_nothing()) return "xs0_0";
  if (world.grid.is_plane() && world.rule.runnable() && has_objects(world.rule) &&
      world.rule.states() == 2 && world.pattern.population() <= few_cells &&
      world.pattern.bounds().value_or(Bounds{}).to_box()) {
    const MemoryBudget budget{platform::memory_limit({}), watch.stop};
    if (const auto object =
            Object::of(world.pattern.cells(), world.rule.table(), usual_longest_period, budget))
      return objects::apgcode_of(*object, symmetries_of(world.rule));
  }
  return identify(world, limit, {}, watch).apgcode;
}

}  // namespace life
