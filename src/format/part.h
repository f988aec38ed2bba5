// Reading only some rows of a file, as each process of a cluster does.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "life/files.h"

namespace life {

/// Reads a world as `parse_world` does, but keeps only the rows that `part_of` chooses for the
/// grid. The other rows take no memory, unless the text is macrocell or gzipped. A cell outside the
/// grid is sure to be noticed only if it is in the chosen rows.
Loaded parse_part(std::string_view text, const std::string& name, const ReadOptions& options,
                  const std::function<Box(const Grid&)>& part_of);

}  // namespace life
