#include "analysis/matching/forms.h"

#include <algorithm>
#include <tuple>
#include <unordered_set>

#include "life/cycle.h"
#include "life/error.h"
#include "pattern/quadtree.h"
#include "rule/symmetry.h"
#include "system/memory.h"
#include "world/world_transform.h"

namespace life {
namespace {

std::int64_t period_of(const World& world, const Watch& watch) {
  constexpr std::int64_t longest = 10'000;
  Simulation simulation(world);
  const std::optional<Cycle> cycle = advance_until_repeat(simulation, longest, watch);
  if (!cycle || cycle->settles_at != 0)
    throw InputError("a pattern has phases only if it repeats, with a period of at most 10,000");
  return cycle->period.to_int64().value_or(1);
}

/// Returns a key that orders patterns in the same way on every platform: the flattest first, and
/// then by their cells in reading order.
auto order_of(const Pattern& pattern) {
  std::vector<std::tuple<Cell, std::int64_t, State>> runs;
  pattern.for_each_run(
      [&](const Run& run) { runs.emplace_back(run.start, -run.length, run.state); });
  const Box box = bounding_box(pattern);
  return std::tuple(box.height, box.width, runs);
}

}  // namespace

World transformed(World world, Transform transform) {
  const Size size = world.grid.size();
  const bool swaps_axes = transformed({1, 0}, transform).x == 0;
  const bool is_plain = world.grid.is_plane() || world.grid.edges();
  if (transform != Transform::identity && !is_plain)
    throw InputError("a grid with a shifted, mirrored or turned seam cannot be transformed");
  if (swaps_axes && size.width != size.height)
    throw InputError(std::string(name(transform)) + " does not map this grid to itself");
  // The middle of an even side is half a cell before 0, so a reversal leaves it one cell out.
  const Cell reversed = transformed({1, 1}, transform);
  const auto correction = [](std::int64_t side, std::int64_t sign) {
    return side > 0 && side % 2 == 0 && sign < 0 ? -1 : 0;
  };
  world.pattern = world.pattern.transformed(transform).translated(
      {correction(size.width, reversed.x), correction(size.height, reversed.y)});
  return world;
}

std::vector<Form> forms_of(const Pattern& pattern, const Rule& rule, Likeness likeness,
                           const Watch& watch) {
  constexpr std::int64_t most_cells = 1'000'000;
  constexpr std::int64_t longest_side = std::int64_t{1} << 60;
  const Box box = bounding_box(pattern);
  if (pattern.population() > most_cells || std::max(box.width, box.height) > longest_side)
    throw InputError(
        "a pattern to compare can have at most 1,000,000 cells, in a box of side 2^60");
  World world{.pattern = pattern, .rule = rule};
  const std::int64_t phases = likeness.any_phase && !pattern.empty() ? period_of(world, watch) : 1;
  const std::vector<Transform> transforms =
      likeness.any_orientation ? symmetries_of(rule) : std::vector{Transform::identity};
  // A search lists each form's cells, and the dead cells around them.
  constexpr double bytes_per_cell = 200;
  const double bytes = (static_cast<double>(quadtree::bytes_held(pattern)) +
                        (bytes_per_cell * pattern.population().to_double())) *
                       static_cast<double>(phases * std::ssize(transforms));
  platform::require_memory("the forms of the pattern", bytes);

  std::vector<Form> forms;
  std::unordered_set<Pattern> seen;
  for (std::int64_t phase = 0; phase < phases; ++phase) {
    if (!watch.proceed(0)) throw Cancelled("the search was stopped");
    if (phase > 0) world = evolve(std::move(world), 1);
    for (const Transform transform : transforms) {
      const Pattern cells = world.pattern.transformed(transform);
      if (seen.insert(at_origin(cells)).second) forms.push_back({cells, transform, phase});
    }
  }
  return forms;
}

Pattern canonical_form(const World& world, Likeness likeness, const Watch& watch) {
  std::vector<Pattern> forms;
  for (const Form& form : forms_of(world.pattern, world.rule, likeness, watch))
    forms.push_back(at_origin(form.cells));
  return std::ranges::min(forms, {}, order_of);
}

}  // namespace life
