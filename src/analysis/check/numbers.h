// Row and column numbers. They are known by counting up, which cells drawn as digits never do.
#pragma once

#include <optional>
#include <vector>

#include "analysis/check/lines.h"

namespace life::check {

/// The length of a "Row" that starts the line, with the spaces before it.
std::size_t skip_row_word(Text text);

/// Marks the lines of column numbers, and returns the commonest.
std::optional<Ruler> mark_rulers(std::vector<Line>& lines);

/// Takes row numbers off either end of the lines, and into their labels.
void cut_labels(std::vector<Line>& lines);

}  // namespace life::check
