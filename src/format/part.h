#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "life/files.h"

namespace life {

/// Like `parse_world`, but it keeps only the rows that `part_of` chooses for the grid, and the
/// others take no memory, unless they are in a macrocell file or gzipped. A cell outside the grid
/// is sure to be noticed only if it is in those rows.
Loaded parse_part(std::string_view text, const std::string& name, const ReadOptions& options,
                  const std::function<Box(const Grid&)>& part_of);

}  // namespace life
