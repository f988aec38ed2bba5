#include "worlds.h"

#include <fmt/format.h>

#include "system/memory.h"
#include "world/grid_text.h"
#include "world/world_transform.h"

namespace life::python {

StartSpec spec_of(const MaybeText& rule, std::optional<Size> grid, const MaybeText& edges) {
  StartSpec spec{.grid = {.size = grid}, .words = python_words};
  if (edges) spec.grid.edges = parse_edges(*edges);
  if (rule) spec.rule = parse_rule(*rule);
  return spec;
}

StartSpec spec_around(Size size, const MaybeText& rule, const MaybeText& edges) {
  return spec_of(rule, edges ? std::optional(size) : std::nullopt, edges);
}

std::string argument_for_hint(const ReadHint& hint) {
  return hint.format ? fmt::format("format='{}'", name(*hint.format)) : "the rule argument";
}

const Pattern& cells_to_combine(const World& world, const World& other) {
  if (world.rule != other.rule) {
    throw InputError(fmt::format("the rules differ: {} and {}; with_rule() changes one",
                                 to_string(world.rule), to_string(other.rule)));
  }
  if (world.background_alive() != other.background_alive())
    throw InputError("the background is alive in only one of the two patterns");
  return other.pattern;
}

Box array_box(const World& world, std::optional<Box> region) {
  if (region) return *region;
  return world.grid.is_finite() ? world.grid.frame() : bounding_box(world.pattern);
}

void require_memory(const std::string& subject, double bytes) {
  // Asking the system for the limit is slow, so a small amount is assumed to fit.
  constexpr double always_available = 1 << 24;
  if (bytes < always_available) return;
  if (const std::uint64_t limit = platform::memory_limit({}); bytes > static_cast<double>(limit))
    throw MemoryLimitError(subject, bytes, limit);
}

}  // namespace life::python
