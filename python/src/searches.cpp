#include "bindings.h"
#include "dicts.h"
#include "frontend/reports.h"
#include "interruptible.h"
#include "life/matching.h"
#include "system/memory.h"

namespace life::python {
namespace {

/// Returns other cells under the world's rule and at its generation, with no name.
World unnamed(const World& world, Pattern cells, const Grid& grid) {
  return {.pattern = std::move(cells),
          .rule = world.rule,
          .grid = grid,
          .generation = world.generation};
}

/// Runs the work on this thread if the world is so small that it cannot take long.
auto promptly(const World& world, const auto& work) {
  constexpr std::int64_t few_cells = 2000;
  return world.pattern.population() <= few_cells ? with_polling(work) : interruptibly(work);
}

auto find(const World& world, const World& sought, bool any_orientation, bool any_phase) {
  const std::vector<Match> matches = with_polling([&](const Watch& watch) {
    return find_matches(world, sought.pattern, {any_orientation, any_phase}, watch);
  });
  constexpr double bytes_each = 500;  // Python takes about this much for a Match.
  platform::require_memory("the matches", bytes_each * static_cast<double>(matches.size()));
  std::vector<std::tuple<std::int64_t, std::int64_t, std::string_view, std::int64_t>> tuples;
  tuples.reserve(matches.size());
  for (const auto& [offset, transform, phase] : matches)
    tuples.emplace_back(offset.dx, offset.dy, name(transform), phase);
  return tuples;
}

}  // namespace

void bind_searches(pybind11::class_<World>& type) {
  type.def("find", find);
  type.def("replaced", [](const World& world, const World& sought, const World& replacement,
                          bool any_orientation, bool any_phase) {
    return with_polling([&](const Watch& watch) {
      return replaced(world, sought.pattern, replacement.pattern, {any_orientation, any_phase},
                      watch);
    });
  });
  type.def("canonical", [](const World& world, bool any_phase) {
    return unnamed(world, with_polling([&](const Watch& watch) {
                     return canonical_form(world, {true, any_phase}, watch);
                   }),
                   {});
  });
  type.def("components", [](const World& world) {
    std::vector<World> parts;
    for (Pattern& cells :
         promptly(world, [&](const Watch& watch) { return components(world, watch); }))
      parts.push_back(unnamed(world, std::move(cells), world.grid));
    return parts;
  });
  type.def("apgcode", [](const World& world) {
    return promptly(world, [&](const Watch& watch) { return apgcode_of(world, watch); });
  });
  type.def("identify", [](const World& start, const Count& limit, const RunOptions& options) {
    const Identity identity =
        interruptibly([&](const Watch& watch) { return identify(start, limit, options, watch); });
    return DictMaker().dict_of(identity_record(identity, start));
  });
}

}  // namespace life::python
