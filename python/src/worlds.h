// What the Python module needs of worlds beyond the library: its keyword arguments as a
// `StartSpec`, and checks whose messages use its own words.
#pragma once

#include <optional>
#include <string>

#include "frontend/start.h"

namespace life::python {

/// An argument that is a str or None.
using MaybeText = std::optional<std::string>;

/// The names that error messages give to a start's settings.
inline constexpr StartWords python_words{.builtin_list = "builtins()"};

/// Returns the start that the arguments `rule`, `grid` and `edges` ask for, which has no cells yet.
StartSpec spec_of(const MaybeText& rule, std::optional<Size> grid, const MaybeText& edges);
/// Returns the start for cells that fill a rectangle. If `edges` is given, that is the grid.
StartSpec spec_around(Size size, const MaybeText& rule, const MaybeText& edges);

/// Returns the argument that gives the setting in a hint, such as "format='life106'".
std::string argument_for_hint(const ReadHint& hint);

/// Returns the cells of `other`. Throws InputError if its rule or background is not that of
/// `world`.
const Pattern& cells_to_combine(const World& world, const World& other);

/// Returns the part of a world that becomes an array: the region if there is one, or else a finite
/// grid, or else the bounding box.
Box array_box(const World& world, std::optional<Box> region);
/// Throws MemoryLimitError, which names `subject`, if so many bytes would pass the memory limit.
void require_memory(const std::string& subject, double bytes);

}  // namespace life::python
