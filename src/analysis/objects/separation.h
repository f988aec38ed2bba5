// Dividing a periodic pattern into the parts that would go on just the same alone.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/objects/cells.h"

namespace life::objects {

/// The most live cells, summed over all generations, that are followed one generation at a time.
inline constexpr std::int64_t max_cells_followed = 1 << 25;

/// Runs the cells for `period` generations, and returns the parts that did not depend on any other
/// cell and have come back moved by `shift`. If the whole pattern comes back, every cell is in a
/// part. Returns none if that would take more than `max_cells_followed`.
std::optional<std::vector<Cells>> periodic_parts(const Cells& cells, std::int64_t period,
                                                 Offset shift, const Rule::Table& rule,
                                                 const MemoryBudget& budget);

}  // namespace life::objects
