// What the Python module needs of worlds beyond the library: its keyword arguments as a
// `StartSpec`, and checks whose messages use its own words.
#pragma once

#include <fmt/format.h>
#include <pybind11/numpy.h>

#include <optional>
#include <string>
#include <vector>

#include "format/rule_file/search.h"
#include "frontend/start.h"
#include "system/memory.h"
#include "world/grid_text.h"
#include "world/world_transform.h"

namespace life::python {

/// An argument that is a str or None.
using MaybeText = std::optional<std::string>;

/// A NumPy array with a byte for each cell.
using ByteArray = pybind11::array_t<State, pybind11::array::c_style>;

/// The names that error messages give to a start's settings.
inline constexpr StartWords python_words{.builtin_list = "builtins()"};

/// Returns the start that the arguments `rule`, `grid` and `edges` ask for, which has no cells yet.
inline StartSpec spec_of(const MaybeText& rule, std::optional<Size> grid, const MaybeText& edges,
                         const std::vector<std::string>& rule_path = {}) {
  StartSpec spec{.grid = {.size = grid},
                 .rule_path = {rule_path.begin(), rule_path.end()},
                 .words = python_words};
  if (edges) spec.grid.edges = parse_edges(*edges);
  if (rule) spec.rule = parse_rule_for_pattern(*rule, spec.rule_path);
  return spec;
}

/// Returns the start for cells that fill a rectangle. If `edges` is given, that is the grid.
inline StartSpec spec_around(Size size, const MaybeText& rule, const MaybeText& edges) {
  return spec_of(rule, edges ? std::optional(size) : std::nullopt, edges);
}

/// Returns the argument that gives the setting in a hint, such as "format='life106'".
inline std::string argument_for_hint(const ReadHint& hint) {
  return hint.format ? fmt::format("format='{}'", name(*hint.format)) : "the rule argument";
}

/// Returns the part of a world that becomes an array: the region if there is one, or else a finite
/// grid, or else the bounding box.
inline Box array_box(const World& world, std::optional<Box> region) {
  if (region) return *region;
  return world.grid.is_finite() ? world.grid.frame() : bounding_box(world.pattern);
}

}  // namespace life::python
